/** The board in words, for a screen reader. */
import { answerInWords, areaInWords } from '../core/rulings';
import { COLOURS, type Outcome, type Position, type Threat } from '../core/types';
import { covers, nameSquares, squareName, type Cell } from '../lib/cells';
import { listed, t } from '../lib/messages/messages.svelte';
import type { Controller } from './controller.svelte';

const spoken = (cells: readonly Cell[]) => nameSquares(cells).replaceAll(',', ', ');

export function describeSquare({ pieces, territory }: Position, cell: Cell): string {
  const square = squareName(cell);
  const piece = pieces.find(({ cells }) => covers(cells, cell));
  if (piece) return t('speech.pieceSquare', { square, piece });
  const colour = COLOURS.find((owner) => covers(territory[owner], cell));
  return colour ? t('speech.territorySquare', { square, colour }) : t('speech.openSquare', { square });
}

export function describeTurn({ mover, built, areas, skipped }: Outcome): string {
  return [
    t('speech.builds', { colour: mover, kind: built.kind, squares: spoken(built.cells) }),
    ...areas.map(areaInWords),
    ...(skipped ? [t('table.skipped', { colour: skipped })] : []),
  ].join(' ');
}

export const describeThreats = (threats: readonly Threat[]) =>
  threats.map(({ piece }) => t('speech.threat', { piece, squares: spoken(piece.cells) })).join(' ');

/** Where the held piece lies, what can be taken, or the answer to "Why?". */
export function describeFocus({ hand, why, table }: Controller): string {
  if (why.answer) return answerInWords(why.answer).join(' ');
  if (hand.kind && hand.cells)
    return t('speech.held', { kind: hand.kind, squares: spoken(hand.cells), fits: !!hand.preview?.value });
  const untaken = table.previews ? (table.declaration?.untaken ?? []) : [];
  return untaken.map((piece) => t('speech.canTake', { piece, squares: spoken(piece.cells) })).join(' ');
}

export function describePosition({ toMove, score, territory, supply }: Position): string {
  const sides = COLOURS.map((colour) => {
    const left = supply[colour]
      .filter(({ copies }) => copies > 0)
      .map(({ kind, copies, fits }) => t('speech.stock', { kind, count: copies, fits }));
    return t('speech.side', { colour, ground: territory[colour].length, points: score[colour], left: listed(left) });
  });
  return [toMove ? t('speech.toMove', { colour: toMove }) : t('speech.roundOver'), ...sides].join(' ');
}
