/** How the core's grades are shown and picked out. */
import { sure, type Core } from '../../core/core';
import type { Step } from '../../core/step';
import { COLOURS, type Appraisal, type Grade, type Judgement, type Position } from '../../core/types';
import type { PlayedRound } from '../../model/rounds';

const TURNING_POINTS_EACH = 3;

/** Only errors have one. */
export const SIGNS: Partial<Record<Grade, string>> = { blunder: '??', mistake: '?', slip: '?!' };

export const isError = (judgement?: Judgement) => judgement !== undefined && judgement.grade in SIGNS;

export const isSerious = (judgement?: Judgement) => judgement?.grade === 'mistake' || judgement?.grade === 'blunder';

/** Null until the analyses that it needs are there. */
export const judge = (
  { bridge }: Core,
  { key }: Position,
  { outcome }: Step,
  before: Appraisal | null,
  after: Appraisal | null,
) => sure(bridge.judge(key, outcome.turn, before, after));

export interface GradedMove {
  round: PlayedRound;
  /** Counting from 1. */
  number: number;
  step: Step;
  judgement: Judgement | undefined;
}

export const worstFirst = (moves: readonly GradedMove[]) =>
  moves.toSorted((a, b) => (b.judgement?.loss ?? 0) - (a.judgement?.loss ?? 0));

/** Each player's worst mistakes and blunders of a round, in the order of play. */
export function turningPoints(moves: readonly GradedMove[]): GradedMove[] {
  const serious = worstFirst(moves).filter(({ judgement }) => isSerious(judgement));
  return COLOURS.flatMap((colour) =>
    serious.filter(({ step }) => step.outcome.mover === colour).slice(0, TURNING_POINTS_EACH),
  ).sort((a, b) => a.number - b.number);
}
