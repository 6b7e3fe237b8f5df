/** How the core's grades are shown and picked out. */
import { sure, type Core } from '../../core/core';
import type { Step } from '../../core/step';
import type { Analysis, Colour, Grade, Judgement, Position } from '../../core/types';

const TURNING_POINTS_EACH = 3;

/** Only errors have one. */
export const SIGNS: Partial<Record<Grade, string>> = { blunder: '??', mistake: '?', slip: '?!' };

export const isError = ({ grade }: Judgement) => grade in SIGNS;

export const isSerious = ({ grade }: Judgement) => grade === 'mistake' || grade === 'blunder';

/** Undefined until the analyses that it needs are there. */
export const judge = ({ bridge }: Core, { key }: Position, { outcome }: Step, before?: Analysis, after?: Analysis) =>
  sure(bridge.judge(key, outcome.turn, before ?? null, after ?? null)) ?? undefined;

export interface GradedMove {
  /** Counting from 1. */
  number: number;
  step: Step;
  judgement: Judgement | undefined;
}

/** That player's worst mistakes and blunders, in the order of play. */
export function turningPoints(moves: readonly GradedMove[], colour: Colour): GradedMove[] {
  return moves
    .filter(({ step, judgement }) => step.outcome.mover === colour && judgement && isSerious(judgement))
    .sort((a, b) => (b.judgement?.loss ?? 0) - (a.judgement?.loss ?? 0))
    .slice(0, TURNING_POINTS_EACH)
    .sort((a, b) => a.number - b.number);
}
