/** What a move lost, from the analyses before and after it. */
import { opponentOf } from '../../core/core';
import type { Analysis, Candidate, Colour, Position } from '../../core/types';
import type { Step } from '../../core/step';

export interface Grade {
  best: Candidate;
  isBest: boolean;
  /** In points of the round's final margin, to a tenth. */
  loss: number;
  /** Both values are exact. */
  proven: boolean;
}

/** The least loss of each kind of error. A move that loses less than all of them is about as good as the best. */
const ERRORS = [
  { name: 'blunder', least: 5, sign: '??' },
  { name: 'mistake', least: 2, sign: '?' },
  { name: 'slip', least: 1, sign: '?!' },
] as const;

const TURNING_POINTS_EACH = 3;

export const errorOf = ({ loss }: Grade) => ERRORS.find(({ least }) => loss >= least);

/** How far ahead that player should end the round. Undefined until the position is analysed, unless it is the end. */
export function expectation(colour: Colour, { toMove, score }: Position, analysis: Analysis | undefined) {
  if (!toMove) return { margin: score[opponentOf(colour)] - score[colour], proven: true };
  const best = analysis?.candidates[0];
  return best && { margin: toMove === colour ? best.margin : 0 - best.margin, proven: best.proven };
}

/** A move that the hint lists keeps the value that the hint gives it. Any other is valued by the position it leaves. */
export function gradeOf({ outcome, after }: Step, before?: Analysis, following?: Analysis): Grade | undefined {
  const best = before?.candidates[0];
  const listed = before?.candidates.find(({ move }) => move === outcome.turn);
  const played = listed ?? expectation(outcome.mover, after, following);
  if (!best || !played) return undefined;
  const loss = Math.max(0, Math.round(10 * (best.margin - played.margin)) / 10);
  return { best, isBest: listed === best, loss, proven: best.proven && played.proven };
}

export interface GradedMove {
  /** Counting from 1. */
  number: number;
  step: Step;
  grade: Grade | undefined;
}

/** That player's worst mistakes and blunders, in the order of play. */
export function turningPoints(moves: readonly GradedMove[], colour: Colour): GradedMove[] {
  return moves
    .filter(({ step, grade }) => step.outcome.mover === colour && grade && grade.loss >= ERRORS[1].least)
    .sort((a, b) => (b.grade?.loss ?? 0) - (a.grade?.loss ?? 0))
    .slice(0, TURNING_POINTS_EACH)
    .sort((a, b) => a.number - b.number);
}
