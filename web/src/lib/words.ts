import { covers, pivotOf, squareName, type Cell } from './cells';
import { t } from './messages/messages.svelte';

/** Pasted text can bring control characters, which have no place in a name. */
export const tidyName = (name: string) => name.replace(/\p{Cc}/gu, ' ').trim();

/** A `<bdi>` for plain text: a name that may run right to left leaves the words around it in their order. */
export const isolated = (name: string) => (/[\u0590-\u{10ffff}]/u.test(name) ? `\u2068${name}\u2069` : name);

/** A placement by its kind and its middle square: "inn e5". */
export const briefly = ({ kind, cells }: { kind: string; cells: readonly Cell[] }) =>
  t('common.placement', { kind, square: squareName(pivotOf(cells)) });

/**
 * Brief names for turns that are shown together. Namesakes each add another of their squares, "inn e5–e6", or else the
 * pieces that they leave standing.
 */
export function namedApart(turns: readonly { kind: string; cells: readonly Cell[]; move: string }[]): string[] {
  const names: string[] = [];
  for (const turn of turns) {
    const [squares = '', spared] = turn.move.split('/');
    const rivals = turns.filter((other) => other !== turn && briefly(other) === briefly(turn));
    const elsewhere = rivals.filter(({ move }) => move.split('/')[0] !== squares);
    const sharers = (cell: Cell) => elsewhere.filter(({ cells }) => covers(cells, cell)).length;
    const telling = turn.cells
      .filter((cell) => sharers(cell) < elsewhere.length)
      .sort((a, b) => sharers(a) - sharers(b))
      .map((cell) => `${briefly(turn)}–${squareName(cell)}`);
    const name = telling.find((longer) => !names.includes(longer)) ?? telling[0] ?? briefly(turn);
    names.push(
      spared && elsewhere.length < rivals.length ? t('common.placementLeaving', { placement: name, spared }) : name,
    );
  }
  return names;
}
