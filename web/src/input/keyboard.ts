import type { Controller } from '../game/controller.svelte';

interface Binding {
  keys: string[];
  /** For the table in "How to play". */
  label: string;
  does: string;
  run(controller: Controller, event: KeyboardEvent): void;
}

const ARROWS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

const CONFIRM_KEYS = ['enter', ' '];

export const BINDINGS: Binding[] = [
  {
    keys: ['q', 'e'],
    label: 'Q, E',
    does: 'Pick the previous or next building',
    run: (controller, { key }) => controller.pickNeighbour(key.toLowerCase() === 'e' ? 1 : -1),
  },
  {
    keys: Object.keys(ARROWS),
    label: 'Arrows',
    does: 'Move it',
    run: (controller, { key }) => controller.nudge(...(ARROWS[key.toLowerCase()] ?? [0, 0])),
  },
  {
    keys: ['r'],
    label: 'R, Shift+R',
    does: 'Turn it right or left',
    run: (controller, { shiftKey }) => controller.turn(shiftKey ? -1 : 1),
  },
  {
    keys: CONFIRM_KEYS,
    label: 'Enter, Space',
    does: 'Place it, or take a captured piece',
    run: (controller) => controller.confirm(),
  },
  {
    keys: ['escape'],
    label: 'Esc',
    does: 'Put it back, or close the hint',
    run: (controller) => (controller.hand.kind ? controller.putBack() : controller.hint.close()),
  },
  { keys: ['d'], label: 'D', does: 'End the turn, where captures are declared', run: ({ game }) => game.endTurn() },
  { keys: ['h'], label: 'H', does: 'Hint', run: (controller) => void controller.toggleHint() },
  { keys: ['u'], label: 'U', does: 'Undo', run: ({ game }) => game.undo() },
  { keys: ['b'], label: 'B', does: 'Build out the rest', run: ({ game }) => game.buildOut() },
];

/** Returns whether the key was one of the game's. */
export function handleKey(controller: Controller, event: KeyboardEvent): boolean {
  const key = event.key.toLowerCase();
  const binding = BINDINGS.find(({ keys }) => keys.includes(key));
  const pressesButton = CONFIRM_KEYS.includes(key) && (event.target as Element).closest('button, a') !== null;
  if (!binding || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return false;
  event.preventDefault();
  binding.run(controller, event);
  return true;
}
