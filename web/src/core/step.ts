import { sure, type Core } from './core';
import type { Outcome, Position } from './types';

/** A turn and the position that it left. */
export interface Step {
  outcome: Outcome;
  after: Position;
}

/** Throws, with the core's reason, for an illegal turn. */
export function stepFrom({ bridge }: Core, { key }: Position, turn: string): Step {
  return { outcome: sure(bridge.previewTurn(key, turn)), after: sure(bridge.positionAfter(key, turn)) };
}

export function stepsFrom(core: Core, start: Position, turns: readonly string[]): Step[] {
  const steps: Step[] = [];
  for (const turn of turns) steps.push(stepFrom(core, steps.at(-1)?.after ?? start, turn));
  return steps;
}
