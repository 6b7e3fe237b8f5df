import type { Surface } from '../../board/surface';
import type { Controller } from '../controller.svelte';

export interface Binding {
  /** Values of `KeyboardEvent.key`, in lower case. */
  keys: string[];
  /** For the table in "How to play". */
  label: string;
  does: string;
  /** Holding the key runs it again and again, as holding an arrow always does. Only for steps that lose nothing. */
  repeats?: boolean;
  run(event: KeyboardEvent): void;
}

const ARROWS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

const CONFIRM_KEYS = ['enter', ' '];

const direction = ({ shiftKey }: KeyboardEvent) => (shiftKey ? -1 : 1);

/** An arrow points the same way on the screen however the board is turned. */
function stepOnBoard(key: string, board: Surface): [number, number] {
  const [right, down] = ARROWS[key.toLowerCase()] ?? [0, 0];
  const { x, y } = board.downwards();
  const [downX, downY] = Math.abs(x) > Math.abs(y) + 1e-6 ? [Math.sign(x), 0] : [0, Math.sign(y)];
  return [right * downY + down * downX, down * downY - right * downX];
}

/** The keys that work on every board. */
export const tableBindings = (controller: Controller, board: () => Surface, summarise: () => void): Binding[] => [
  {
    keys: ['q', 'e'],
    label: 'Q, E',
    does: 'Pick the previous or next building',
    repeats: true,
    run: ({ key }) => controller.pickNeighbour(key.toLowerCase() === 'e' ? 1 : -1),
  },
  {
    keys: Object.keys(ARROWS),
    label: 'Arrows',
    does: 'Move it, or the cursor',
    run: ({ key }) => controller.nudge(...stepOnBoard(key, board())),
  },
  {
    keys: ['r'],
    label: 'R, Shift+R',
    does: 'Turn it right or left',
    repeats: true,
    run: (event) => controller.turn(direction(event)),
  },
  {
    keys: ['n'],
    label: 'N, Shift+N',
    does: 'Go to the next or previous place where it fits',
    repeats: true,
    run: (event) => controller.nextPlace(direction(event)),
  },
  {
    keys: CONFIRM_KEYS,
    label: 'Enter, Space',
    does: 'Place it, take a captured piece, or ask why',
    run: () => controller.confirm(),
  },
  { keys: ['escape'], label: 'Esc', does: 'Put it back, or close what is open', run: () => controller.cancel() },
  { keys: ['d'], label: 'D', does: 'End the turn, where captures are declared', run: () => controller.table.endTurn() },
  { keys: ['w'], label: 'W', does: 'Ask why of each square that you point at', run: () => controller.toggleWhy() },
  { keys: ['s'], label: 'S', does: 'Have a screen reader read the score and the supplies', run: summarise },
];

/** Whether the focused element has a use of its own for the key. */
function isSpokenFor(key: string, target: Element): boolean {
  if (target.closest('input, textarea, select')) return true;
  if (CONFIRM_KEYS.includes(key)) return target.closest('button, a, summary') !== null;
  return key in ARROWS && target.matches('[tabindex="0"]:not([role="grid"])');
}

/** Returns whether the key was one of these. */
export function handleKey(bindings: readonly Binding[], event: KeyboardEvent): boolean {
  const key = event.key.toLowerCase();
  const binding = bindings.find(({ keys }) => keys.includes(key));
  if (!binding || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (isSpokenFor(key, event.target as Element)) return false;
  event.preventDefault();
  if (!event.repeat || binding.repeats || key in ARROWS) binding.run(event);
  return true;
}
