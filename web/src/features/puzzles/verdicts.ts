/** Reads the solver's stored verdicts. The moves that they belong to are the core's. */
import { sure, type Core } from '../../core/core';
import type { Kind } from '../../core/names';
import type { Position } from '../../core/types';
import { FILE, type Puzzle } from './collection';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

export interface Verdict {
  move: string;
  kind: Kind;
  /** In squares of final margin; 0 for a best move. */
  loss: number;
  /** The opponent's best moves from here. A wrong move has at most one. */
  replies: string[];
  /** The step that follows those, unless the puzzle ends. */
  next: number | null;
}

export const startOf = ({ bridge }: Core, { position }: Puzzle): Position =>
  sure(bridge.viewPosition({ rules: FILE.rules, text: position }));

function legalMoves({ bridge }: Core, { key, supply, toMove }: Position) {
  return (toMove ? supply[toMove] : [])
    .flatMap(({ kind }) => sure(bridge.placements(key, kind)).map((move) => ({ move, kind })))
    .sort((a, b) => (a.move < b.move ? -1 : 1));
}

/** One for every legal move of `position`, which is where that step of the puzzle stands. */
export function verdictsAt(core: Core, puzzle: Puzzle, index: number, position: Position): Verdict[] {
  const moves = legalMoves(core, position);
  const step = puzzle.steps[index];
  if (step?.losses.length !== moves.length)
    throw new Error(`Step ${index} of puzzle ${puzzle.id} doesn’t fit its position.`);
  let bestSeen = 0;
  return moves.map((move, place) => {
    const loss = DIGITS.indexOf(step.losses.charAt(place));
    if (loss === 0) {
      const [next = null, ...replies] = step.sequels[bestSeen++] ?? [];
      return { ...move, loss, replies, next };
    }
    const answer = step.answers?.[DIGITS.indexOf(step.answered?.charAt(place) ?? '-')];
    return { ...move, loss, replies: answer ? [answer] : [], next: null };
  });
}

export const isBest = ({ loss }: Verdict) => loss === 0;
