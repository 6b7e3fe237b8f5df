/** The core's rulings in words. It gives codes and facts, which choose a message and fill it in. */
import { pivotOf, squareName, type Cell } from '../lib/cells';
import { listed, t } from '../lib/messages/messages.svelte';
import type { Answer, Area, Capture, Objection, Piece, Reason } from './types';

const locate = (piece: Piece) => ({ piece, square: squareName(pivotOf(piece.cells)) });

const squareNames = (cells: readonly Cell[]) => listed(cells.map(squareName));

export function areaInWords({ verdict, colour, cells, size, foreign }: Area): string {
  const facts = { colour, size, foreign, square: squareNames(cells.slice(0, 1)) };
  const [first, second] = foreign;
  if (verdict === 'claimed' && first) return t('ruling.area.claimedRound', facts);
  if (verdict === 'two-foreign' && first) {
    if (foreign.length > 2) return t('ruling.area.manyForeign', { ...facts, count: foreign.length });
    if (first.kind === second?.kind) return t('ruling.area.twins', { ...facts, owner: first.owner, kind: first.kind });
  }
  return t(`ruling.area.${verdict}`, facts);
}

/** With `square`, a reason about open ground begins by saying which ground. */
export function reasonInWords({ cause, colour, count, cells, pieces }: Reason, square?: string): string {
  const facts = { colour, count, squares: squareNames(cells), located: pieces.map(locate) };
  switch (cause) {
    case 'threatened': {
      const squares = squareNames(pieces.flatMap((piece) => piece.cells));
      return t('ruling.because.threatened', { colour, kind: pieces.map(({ kind }) => kind), squares });
    }
    case 'neutral':
    case 'spared':
    case 'safe':
      return t(`ruling.because.${cause}`);
    case 'enclosed':
    case 'enclosed-by-wall':
    case 'captured':
    case 'protected-by':
      return t(`ruling.because.${cause}`, facts);
    default: {
      const ruling = { colour, yet: cause === 'pending', why: t(`ruling.open.${cause}`, facts) };
      return square ? t('ruling.notTheirsAt', { ...ruling, square }) : t('ruling.notTheirs', ruling);
    }
  }
}

function holdingInWords({ square: cell, piece, owner }: Answer): string {
  const square = squareName(cell);
  if (piece) return t('ruling.partOf', { square, piece });
  return owner ? t('ruling.territory', { square, colour: owner }) : t('ruling.openGround', { square });
}

/** The ruling, and then a sentence for each reason. */
export const answerInWords = (answer: Answer): [string, ...string[]] => [
  holdingInWords(answer),
  ...answer.reasons.map((reason) => reasonInWords(reason)),
];

export const captureInWords = ({ piece, by }: Capture) =>
  `${t('problem.stands-captured', { ...locate(piece), colour: by })}.`;

export function objectionInWords({ flaw, piece, colour, cells }: Objection): string {
  if (flaw === 'stands-captured') return piece ? captureInWords({ piece, by: colour }) : '';
  return `${t(`problem.${flaw}`, { colour, squares: cells.map(squareName).join(',') })}.`;
}
