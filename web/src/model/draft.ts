import { sure, type Core } from '../core/core';
import type { Arranged, Arrangement, Attempt, Colour, Piece, Position } from '../core/types';

/** What has been set up, and what the rules make of it. */
export interface Draft extends Arranged {
  rules: string;
  /** As it was chosen. The position's mover differs when this one has no move. */
  mover: Colour;
}

export const pieceText = ({ owner, move }: Pick<Piece, 'owner' | 'move'>) => `${owner}:${move}`;

export const arrangementOf = ({ rules, mover, position }: Draft): Arrangement => ({
  rules,
  mover,
  pieces: position.pieces.map(pieceText),
});

export function arrange({ bridge }: Core, arrangement: Arrangement): Attempt<Draft> {
  const { value, error } = bridge.arrange(arrangement);
  return value ? { value: { ...value, rules: arrangement.rules, mover: arrangement.mover } } : { error };
}

/** The position to go on from: captured pieces come off first. Null when no round can have come to the draft. */
export const playable = ({ objection, afterCaptures }: Draft) =>
  !objection || objection.flaw === 'stands-captured' ? afterCaptures : null;

/** A possible position is kept as it is, since it may hold what the pieces alone can't show. */
export function draftOf(core: Core, position: Position): Draft {
  const { key, toMove } = position;
  const draft = {
    position,
    objection: null,
    captures: [],
    afterCaptures: position,
    rules: key.rules,
    mover: toMove ?? 'dark',
  };
  const judged = sure(arrange(core, arrangementOf(draft)));
  return judged.objection ? judged : draft;
}
