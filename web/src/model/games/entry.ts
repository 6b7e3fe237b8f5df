import * as v from 'valibot';
import type { Core } from '../../core/core';
import { lostBy } from '../../core/result';
import { COLOURS, type Match } from '../../core/types';
import type { Versioned } from '../../lib/storage/format';
import { savedGameSchema, type SavedGame } from './savedGame';

/** The latest time that a Date can hold. */
const END_OF_TIME = 8.64e15;

/** In milliseconds since 1970. */
export const timeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(END_OF_TIME));

/** It checks the form only. Replaying every game would make a long list slow, so each is replayed when it is shown. */
function entrySchema(core: Core) {
  return v.object({
    game: savedGameSchema(core),
    /** The time of the latest change. */
    playedAt: timeSchema,
    /** A colour is the winner. */
    status: v.picklist(['untouched', 'unfinished', 'drawn', ...COLOURS]),
  });
}

/** A game as My games keeps it. */
export type Entry = v.InferOutput<ReturnType<typeof entrySchema>>;

/** Version 1 named who had `resigned`, and added `timeout` where that was on time. */
function fromVersion1(data: unknown) {
  const ended = v.looseObject({ resigned: v.nullable(v.picklist(COLOURS)), timeout: v.optional(v.boolean()) });
  const entry = v.parse(v.looseObject({ game: ended }), data);
  const { resigned, timeout, ...game } = entry.game;
  return { ...entry, game: { ...game, earlyResult: resigned && lostBy(resigned, timeout ? 'time' : 'resigned') } };
}

/** For storage and for an export alike. */
export const entryFormat = (core: Core): Versioned<Entry> => ({
  version: 3,
  // Version 3 only added the draw by agreement.
  upgrades: { 1: fromVersion1, 2: (entry) => entry },
  schema: entrySchema(core),
});

export const keyOf = (id: number) => `cathedral.game.${id}`;

export function idsAmong(keys: string[]): number[] {
  return keys.flatMap((key) => /^cathedral\.game\.(\d+)$/.exec(key)?.[1] ?? []).map(Number);
}

export function entryOf(game: SavedGame, match: Match, playedAt: number): Entry {
  return { game, playedAt, status: statusOf(game, match) };
}

export const isFinished = ({ status }: Entry) => status !== 'untouched' && status !== 'unfinished';

function statusOf({ start, rounds, declaring, computer }: SavedGame, match: Match): Entry['status'] {
  if (match.result) return match.result.winner ?? 'drawn';
  const begun = start || declaring || rounds.length > 1 || match.turns.some(({ mover }) => mover !== computer);
  return begun ? 'unfinished' : 'untouched';
}
