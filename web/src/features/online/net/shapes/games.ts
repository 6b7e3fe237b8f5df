/** A game's terms, events and state (docs/reference/protocol.md). */
import * as v from 'valibot';
import { timeControlSchema } from '../../../../model/clock';
import { byColour, colour, id, name, orNull, player, whole } from './fields';

const terms = v.object({
  id,
  rules: v.string(),
  clock: v.nullable(timeControlSchema),
  previews: v.boolean(),
  listed: v.boolean(),
  days: orNull(whole),
  rated: v.optional(v.boolean(), false),
  public: v.optional(v.boolean(), false),
  tournament: orNull(id),
  opponent: orNull(player),
  players: v.optional(byColour(v.nullable(player)), { dark: null, light: null }),
});

export const summary = v.object({
  ...terms.entries,
  names: byColour(v.nullable(name)),
  status: v.picklist(['waiting', 'playing', 'over']),
  to_move: v.nullable(colour),
  winner: v.nullable(colour),
  next: v.nullish(id),
});

const clocks = v.nullable(
  v.object({
    dark: v.number(),
    light: v.number(),
    running: v.nullable(colour),
    delay: v.number(),
    first_move: v.nullish(v.number()),
  }),
);
const presence = v.object({ dark: v.boolean(), light: v.boolean(), watchers: whole });
const ratingChanges = byColour(v.object({ before: v.number(), after: v.number() }));

export const ending = v.picklist(['score', 'resigned', 'time', 'cancelled', 'agreed', 'forfeit']);

/** Enough of a game to draw it, without its events. */
export const board = v.object({
  game: id,
  rules: v.string(),
  position: v.string(),
  round: whole,
  last: v.nullable(v.string()),
  totals: byColour(v.number()),
  to_move: v.nullable(colour),
  clocks,
});

const eventOf = <Kind extends string, Fields extends v.ObjectEntries>(kind: Kind, fields: Fields) =>
  v.object({ number: whole, kind: v.literal(kind), ...fields });

const knownEvent = v.variant('kind', [
  eventOf('seated', { by: colour, name, player: orNull(player) }),
  eventOf('move', { by: colour, turn: whole, move: v.string(), left: v.nullish(whole) }),
  eventOf('round', {}),
  eventOf('offer', { by: colour, what: v.picklist(['takeback', 'rematch']) }),
  eventOf('draw-offer', { by: colour }),
  eventOf('declined', { by: colour }),
  eventOf('takeback', { by: colour, turn: whole, moves: whole }),
  eventOf('time-given', { by: colour, seconds: whole }),
  eventOf('end', { reason: ending, winner: v.nullable(colour) }),
  eventOf('rematch', { next: id }),
]);

/** A later server's new kind is ignored, but its number still counts. */
const unknownEvent = v.pipe(
  v.object({ number: whole, kind: v.string() }),
  v.check(({ kind }) => knownEvent.options.every(({ entries }) => entries.kind.literal !== kind)),
  v.transform(({ number }) => ({ number, kind: 'unknown' as const })),
);

const event = v.union([knownEvent, unknownEvent]);

export const gameReply = v.object({
  seat: v.nullable(colour),
  after: whole,
  events: v.array(event),
  game: terms,
  clocks,
  present: presence,
  changes: orNull(ratingChanges),
});
export const lookReply = v.object({ games: v.array(summary) });

/** What comes to those who follow a game. */
export const gamePush = v.variant('type', [
  v.object({ type: v.literal('event'), game: id, event, clocks }),
  v.object({ type: v.literal('present'), game: id, present: presence }),
  v.object({ type: v.literal('said'), game: id, by: colour, phrase: v.string() }),
  v.object({ type: v.literal('clocks'), game: id, clocks }),
  v.object({ type: v.literal('expired'), game: id }),
  v.object({ type: v.literal('rated'), game: id, changes: ratingChanges }),
]);

export type Terms = v.InferOutput<typeof terms>;
export type Summary = v.InferOutput<typeof summary>;
export type Clocks = v.InferOutput<typeof clocks>;
export type Presence = v.InferOutput<typeof presence>;
export type RatingChanges = v.InferOutput<typeof ratingChanges>;
export type Board = v.InferOutput<typeof board>;
export type GameEvent = v.InferOutput<typeof event>;
export type GameReply = v.InferOutput<typeof gameReply>;
export type GamePush = v.InferOutput<typeof gamePush>;
