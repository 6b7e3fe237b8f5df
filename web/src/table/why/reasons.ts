/** The core's reasons for a move, in words and as marks on the board. */
import type { Scene } from '../../board/scene';
import { opponentOf } from '../../core/core';
import type { Colour, Motif, MoveReason, Piece, Position } from '../../core/types';
import { covers, pivotOf, squareName } from '../../lib/cells';
import { t } from '../../lib/messages/messages.svelte';

/** Whose move it is about, and the colour that is addressed as "you", if one is. */
export interface Sides {
  mover: Colour;
  you: Colour | null;
}

export function reasonInWords(reason: MoveReason, { mover, you }: Sides): string {
  const { motif, building, step, captured, count, countIfBetter, corner } = reason;
  const rival = opponentOf(mover);
  const owned = ({ owner, kind }: Pick<Piece, 'owner' | 'kind'>) => ({ owner: owner === you ? 'you' : owner, kind });
  // A motif's message names only the facts that the motif has.
  const kind = reason.kind ?? 'tavern';
  const [from = '', to = ''] = corner.map(squareName);
  return t(`reason.${motif}`, {
    rival,
    step,
    count,
    countIfBetter,
    from,
    to,
    kind,
    building: building?.kind ?? kind,
    square: building ? squareName(pivotOf(building.cells)) : '',
    captured: captured.map(owned),
    stranded: owned({ owner: motif === 'shuts-out' ? rival : mover, kind }),
  });
}

/** The motifs whose ground is the opponent's gain. Any other ground is the mover's. */
const RIVAL_GROUND: readonly Motif[] = [
  'capture-allowed',
  'claim-allowed',
  'ground-lost',
  'stops-capture',
  'stops-claim',
  'piece-in-danger',
  'ground-in-danger',
];

/** What a reason speaks of, as far as it can be drawn on that position. */
export function reasonMarks(reason: MoveReason, mover: Colour, { pieces }: Position): Partial<Scene> {
  const { motif, building, captured, ground, corner } = reason;
  if (motif === 'find-site') return { suggestion: ground };
  const built = pieces.flatMap(({ cells }) => cells);
  const [inside, outside] = corner.toSorted((a, b) => Number(covers(ground, b)) - Number(covers(ground, a)));
  return {
    ghost: building?.cells.every((cell) => !covers(built, cell)) ? { ...building, legal: true } : undefined,
    claim: {
      side: RIVAL_GROUND.includes(motif) ? opponentOf(mover) : mover,
      cells: ground.filter((cell) => !covers(built, cell)),
    },
    targets: captured.filter(({ move }) => pieces.some((piece) => piece.move === move)),
    explanation: inside && outside && { ground: [], gap: [], pieces: [], corners: [{ inside, outside }] },
  };
}
