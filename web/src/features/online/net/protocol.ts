/** What the server may send (docs/reference/protocol.md). Nothing reaches the page without passing these. */
import * as v from 'valibot';
import type { AnyProblem } from '../../../core/problems';
import { COLOURS } from '../../../core/types';
import { timeControlSchema } from '../../../model/clock';

export const PROTOCOL = 1;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const colour = v.picklist(COLOURS);
const gameIdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

export const isGameId = (text: unknown) => v.is(gameIdSchema, text);

const INVISIBLE = /^[\p{Default_Ignorable_Code_Point}\s\u2800]*$/u;

/** A stored game may have a name that can't be seen, or marks that would turn a sentence right to left. */
const name = v.pipe(
  v.string(),
  v.transform((text) => (INVISIBLE.test(text) ? '' : text.replace(/\p{Bidi_Control}/gu, '').trim())),
);

export const infoSchema = v.object({
  protocol: v.number(),
  local_only: v.boolean(),
  wsl_nat: v.optional(v.boolean()),
  addresses: v.array(v.pipe(v.string(), v.url(), v.regex(/^https?:/))),
  phrases: v.record(v.string(), v.string()),
});

const terms = v.object({
  id: gameIdSchema,
  rules: v.string(),
  clock: v.nullable(timeControlSchema),
  previews: v.boolean(),
  listed: v.boolean(),
});

const summary = v.object({
  ...terms.entries,
  names: v.object({ dark: v.nullable(name), light: v.nullable(name) }),
  status: v.picklist(['waiting', 'playing', 'over']),
  to_move: v.nullable(colour),
  winner: v.nullable(colour),
  next: v.nullish(gameIdSchema),
});

const clocks = v.nullable(
  v.object({ dark: v.number(), light: v.number(), running: v.nullable(colour), delay: v.number() }),
);
const presence = v.object({ dark: v.boolean(), light: v.boolean(), watchers: whole });

const eventOf = <Kind extends string, Fields extends v.ObjectEntries>(kind: Kind, fields: Fields) =>
  v.object({ number: whole, kind: v.literal(kind), ...fields });

const knownEvent = v.variant('kind', [
  eventOf('seated', { by: colour, name }),
  eventOf('move', { by: colour, turn: whole, move: v.string(), left: v.nullish(whole) }),
  eventOf('round', {}),
  eventOf('offer', { by: colour, what: v.picklist(['takeback', 'rematch']) }),
  eventOf('declined', { by: colour }),
  eventOf('takeback', { by: colour, turn: whole, moves: whole }),
  eventOf('end', { reason: v.picklist(['score', 'resigned', 'time', 'cancelled']), winner: v.nullable(colour) }),
  eventOf('rematch', { next: gameIdSchema }),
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
});
export const lobbyReply = v.object({ challenges: v.array(summary) });
export const lookReply = v.object({ games: v.array(summary) });
export const plainReply = v.object({});

const problem: v.GenericSchema<AnyProblem> = v.object({
  code: v.string(),
  arguments: v.record(v.string(), v.union([v.string(), v.number(), v.lazy(() => problem)])),
});

export const messageSchema = v.variant('type', [
  v.object({ type: v.literal('hello'), protocol: v.number(), run: v.string() }),
  v.looseObject({ type: v.literal('ok'), ref: whole }),
  v.object({
    type: v.literal('error'),
    ref: v.nullish(whole),
    code: v.string(),
    message: v.string(),
    problem: v.fallback(v.optional(problem), undefined),
  }),
  v.object({ type: v.literal('event'), game: gameIdSchema, event, clocks }),
  v.object({ type: v.literal('present'), game: gameIdSchema, present: presence }),
  v.object({ type: v.literal('said'), game: gameIdSchema, by: colour, phrase: v.string() }),
  v.object({ type: v.literal('clocks'), game: gameIdSchema, clocks }),
  v.object({ type: v.literal('expired'), game: gameIdSchema }),
  v.object({ type: v.literal('challenges'), ...lobbyReply.entries }),
]);

export type Info = v.InferOutput<typeof infoSchema>;
export type Terms = v.InferOutput<typeof terms>;
export type Summary = v.InferOutput<typeof summary>;
export type Clocks = v.InferOutput<typeof clocks>;
export type Presence = v.InferOutput<typeof presence>;
export type GameEvent = v.InferOutput<typeof event>;
export type GameReply = v.InferOutput<typeof gameReply>;
export type ServerMessage = v.InferOutput<typeof messageSchema>;
/** What the server sends unasked, after its greeting. */
export type Push = Exclude<ServerMessage, { type: 'hello' | 'ok' | 'error' }>;
