import type { Surface } from '../../board/surface';
import { t } from '../../lib/messages/messages.svelte';
import type { Controller } from '../controller.svelte';

/** `key` is as in `KeyboardEvent`, but a letter is a Latin one on any layout. */
export type KeyPress = Pick<KeyboardEvent, 'key' | 'shiftKey'>;

export interface Binding {
  /** Values of `KeyPress.key`, in lower case. */
  keys: string[];
  /** For the table in "How to play". */
  label: string;
  does: string;
  /** Holding the key runs it again and again, as holding an arrow always does. Only for steps that lose nothing. */
  repeats?: boolean;
  run(press: KeyPress): void;
}

const ARROWS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

const CONFIRM_KEYS = ['enter', ' '];

const direction = ({ shiftKey }: KeyPress) => (shiftKey ? -1 : 1);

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
    does: t('keys.pick'),
    repeats: true,
    run: ({ key }) => controller.pickNeighbour(key.toLowerCase() === 'e' ? 1 : -1),
  },
  {
    keys: Object.keys(ARROWS),
    label: t('keys.arrows'),
    does: t('keys.move'),
    run: ({ key }) => controller.nudge(...stepOnBoard(key, board())),
  },
  {
    keys: ['r'],
    label: t('keys.withShift', { key: 'R' }),
    does: t('keys.turn'),
    repeats: true,
    run: (event) => controller.turn(direction(event)),
  },
  {
    keys: ['n'],
    label: t('keys.withShift', { key: 'N' }),
    does: t('keys.nextPlace'),
    repeats: true,
    run: (event) => controller.nextPlace(direction(event)),
  },
  {
    keys: CONFIRM_KEYS,
    label: t('keys.enterOrSpace'),
    does: t('keys.confirm'),
    run: () => controller.confirm(),
  },
  { keys: ['escape'], label: t('keys.escape'), does: t('keys.cancel'), run: () => controller.cancel() },
  { keys: ['d'], label: 'D', does: t('keys.endTurn'), run: () => controller.table.endTurn() },
  { keys: ['w'], label: 'W', does: t('keys.why'), run: () => controller.toggleWhy() },
  { keys: ['s'], label: 'S', does: t('keys.summary'), run: summarise },
];

/** Whether the focused element has a use of its own for the key. */
function isSpokenFor(key: string, target: Element): boolean {
  if (target.closest('input, textarea, select')) return true;
  if (CONFIRM_KEYS.includes(key)) return target.closest('button, a, summary') !== null;
  return key in ARROWS && target.matches('[tabindex="0"]:not([role="grid"])');
}

// Greek and Hebrew, which have fewer letters than keys.
const PUNCTUATION_ON_LETTERS: Record<string, string> = { Q: ';/', W: "'׳" };

/**
 * A Latin letter is itself, wherever the layout puts it. A key of another script stands for the letter that QWERTY has
 * in its place, which is printed on it too. The top row gives digits even where it takes Shift to type them.
 */
export function latinKey({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const [, letter, digit] = /^Key([A-Z])$|^Digit(\d)$/.exec(code) ?? [];
  if (/\p{Script=Latin}/u.test(key) && !digit) return key;
  const standsForLetter = letter && (/[\p{L}\p{M}]/u.test(key) || PUNCTUATION_ON_LETTERS[letter]?.includes(key));
  return standsForLetter ? letter.toLowerCase() : (digit ?? key);
}

/** Returns whether the key was one of these. */
export function handleKey(bindings: readonly Binding[], event: KeyboardEvent): boolean {
  const press = { key: latinKey(event), shiftKey: event.shiftKey };
  const key = press.key.toLowerCase();
  const binding = bindings.find(({ keys }) => keys.includes(key));
  if (!binding || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (isSpokenFor(key, event.target as Element)) return false;
  event.preventDefault();
  if (!event.repeat || binding.repeats || key in ARROWS) binding.run(press);
  return true;
}
