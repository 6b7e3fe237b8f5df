import type { Core } from '../../core/core';
import { stepsFrom, type Step } from '../../core/step';
import type { Appraisal, Comparison, LineName, Position } from '../../core/types';

/** A move and the engine's choice, each with what follows it. */
export interface Lines extends Record<LineName, Step[]> {
  /** Only an error has one. Without it each line is its one move. */
  comparison: Comparison | null;
}

export function linesOf(
  core: Core,
  position: Position,
  turn: string,
  before: Appraisal,
  after: Appraisal | null,
): Lines {
  const comparison = core.bridge.explainMistake(position.key, turn, before, after).value ?? null;
  const best = before.candidates.slice(0, 1).map(({ move }) => move);
  return {
    comparison,
    played: stepsFrom(core, position, comparison?.played ?? [turn]),
    better: stepsFrom(core, position, comparison?.better ?? best),
  };
}
