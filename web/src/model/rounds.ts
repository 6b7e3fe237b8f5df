import { sure, type Core } from '../core/core';
import type { Attempt, MatchRecord, Position } from '../core/types';
import type { Subject } from '../core/engine/analyst';
import { stepsFrom, type Step } from '../core/step';
import { t } from '../lib/messages/messages.svelte';

/** A round, replayed. */
export interface PlayedRound {
  start: Position;
  steps: Step[];
  /** In the match's last round, how far Dark is ahead from the earlier ones. */
  darkLead: number | null;
}

export const positionAt = ({ start, steps }: PlayedRound, turns: number) => steps[turns - 1]?.after ?? start;

/** Unlike negation, it never gives −0. */
const forDark = (value: number, { toMove }: Position) => (toMove === 'light' ? 0 - value : value);

/** The very question that a hint asks in this position. */
export function subjectOf({ darkLead }: PlayedRound, position: Position): Subject {
  return { position: position.key, lead: darkLead === null ? null : forDark(darkLead, position) };
}

/** The record must follow the rules. */
export function roundStart(core: Core, record: MatchRecord, index: number): Omit<PlayedRound, 'steps'> {
  const earlier = record.rounds.slice(0, index);
  const match = sure(core.bridge.viewMatch({ ...record, rounds: [...earlier, []], earlyResult: null }));
  const lead = match.reviewLead;
  return { start: match.position, darkLead: lead === null ? null : forDark(lead, match.position) };
}

/** Rounds without a move are left out. */
export function replay(core: Core, record: MatchRecord): Attempt<PlayedRound[]> {
  const { error } = core.bridge.viewMatch(record);
  if (error !== undefined) return { error };
  const rounds = record.rounds.map((turns, index) => {
    const { start, darkLead } = roundStart(core, record, index);
    return { start, steps: stepsFrom(core, start, turns), darkLead };
  });
  const played = rounds.filter(({ steps }) => steps.length > 0);
  return played.length > 0 ? { value: played } : { error: t('link.noMoves') };
}
