import type { Position } from '../../src/core/types';
import { sure } from '../../src/core/core';
import { cellsOf } from '../../src/lib/cells';
import { PUZZLES, type Puzzle } from '../../src/features/puzzles/collection';
import { isBest, startOf, verdictsAt, type Verdict } from '../../src/features/puzzles/verdicts';
import { core } from './core';

export function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('No puzzle or move is of the kind that this test needs.');
  return value;
}

export const positionAfter = (start: Position, moves: string[]) =>
  moves.reduce(({ key }, move) => sure(core.bridge.positionAfter(key, move)), start);

export const openingOf = (puzzle: Puzzle) => verdictsAt(core, puzzle, 0, startOf(core, puzzle));

export const puzzleWhere = (test: (puzzle: Puzzle) => boolean) => found(PUZZLES.find(test));

export const placementOf = ({ kind, move }: Verdict) => ({ kind, move, cells: cellsOf(move) });

/** The player's moves in one solution, taking the best move at that index at every step. */
export function solutionOf(puzzle: Puzzle, which: 0 | -1 = 0, step = 0, position = startOf(core, puzzle)): Verdict[] {
  const best = found(verdictsAt(core, puzzle, step, position).filter(isBest).at(which));
  if (best.next === null) return [best];
  return [best, ...solutionOf(puzzle, which, best.next, positionAfter(position, [best.move, ...best.replies]))];
}
