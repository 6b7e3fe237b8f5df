/** The board in words, for a screen reader. */
import { pieceName } from '../core/names';
import { answerInWords, areaInWords } from '../core/rulings';
import { COLOURS, type Outcome, type Position, type Threat } from '../core/types';
import { covers, nameSquares, squareName, type Cell } from '../lib/cells';
import { capitalised, counted, listed } from '../lib/words';
import type { Controller } from './controller.svelte';

const spoken = (cells: readonly Cell[]) => nameSquares(cells).replaceAll(',', ', ');

export function describeSquare({ pieces, territory }: Position, cell: Cell): string {
  const piece = pieces.find(({ cells }) => covers(cells, cell));
  const owner = COLOURS.find((colour) => covers(territory[colour], cell));
  return `${squareName(cell)}, ${piece ? pieceName(piece) : owner ? `${capitalised(owner)}'s territory` : 'open'}`;
}

export function describeTurn({ mover, built, areas, skipped }: Outcome): string {
  return [
    `${capitalised(mover)} builds the ${built.kind} on ${spoken(built.cells)}.`,
    ...areas.map(areaInWords),
    ...(skipped ? [`${capitalised(skipped)} has no move and is skipped.`] : []),
  ].join(' ');
}

export const describeThreats = (threats: readonly Threat[]) =>
  threats.map(({ piece }) => `${capitalised(pieceName(piece))} on ${spoken(piece.cells)} can be captured.`).join(' ');

/** Where the held piece lies, what can be taken, or the answer to "Why?". */
export function describeFocus({ hand, why, table }: Controller): string {
  if (why.answer) return answerInWords(why.answer).join(' ');
  if (hand.kind && hand.cells)
    return `${capitalised(hand.kind)} over ${spoken(hand.cells)}. ${hand.preview?.value ? 'It fits.' : 'It does not fit.'}`;
  const untaken = table.previews ? (table.declaration?.untaken ?? []) : [];
  return untaken.map((piece) => `You can take ${pieceName(piece)} on ${spoken(piece.cells)}.`).join(' ');
}

export function describePosition({ toMove, score, territory, supply }: Position): string {
  const sides = COLOURS.map((colour) => {
    const left = supply[colour]
      .filter(({ copies }) => copies > 0)
      .map(({ kind, copies, fits }) => `${copies > 1 ? `${copies} × ` : ''}${kind}${fits ? '' : ' (no room)'}`);
    const ground = counted(territory[colour].length, 'square');
    return `${capitalised(colour)} has ${ground} of territory and ${score[colour]} to build: ${listed(left) || 'nothing'}.`;
  });
  return [toMove ? `${capitalised(toMove)} to move.` : 'The round is over.', ...sides].join(' ');
}
