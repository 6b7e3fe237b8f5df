/** What the server may send (docs/reference/protocol.md). Nothing reaches the page without passing these. */
import * as v from 'valibot';
import type { AnyProblem } from '../../../core/problems';
import { id, orNull, player, whole } from './shapes/fields';
import { gamePush, type GamePush } from './shapes/games';
import { lobbyPush } from './shapes/lobby';
import { tournamentPush } from './shapes/tournaments';

export type { Player } from './shapes/fields';
export * from './shapes/games';
export * from './shapes/lobby';
export * from './shapes/players';
export * from './shapes/tournaments';

export const PROTOCOL = 1;

/** Whether it could name a game, a player or a tournament. */
export const isId = (text: unknown) => v.is(id, text);

export const infoSchema = v.object({
  protocol: v.number(),
  local_only: v.boolean(),
  wsl_nat: v.optional(v.boolean()),
  addresses: v.array(v.pipe(v.string(), v.url(), v.regex(/^https?:/))),
  phrases: v.record(v.string(), v.string()),
});

export const plainReply = v.object({});

const problem: v.GenericSchema<AnyProblem> = v.object({
  code: v.string(),
  arguments: v.record(v.string(), v.union([v.string(), v.number(), v.lazy(() => problem)])),
});

export const errorSchema = v.object({
  code: v.string(),
  message: v.string(),
  problem: v.fallback(v.optional(problem), undefined),
});

export const messageSchema = v.variant('type', [
  v.object({ type: v.literal('hello'), protocol: v.number(), run: v.string(), player: orNull(player) }),
  v.looseObject({ type: v.literal('ok'), ref: whole }),
  v.object({ type: v.literal('error'), ref: v.nullish(whole), ...errorSchema.entries }),
  ...gamePush.options,
  ...lobbyPush.options,
  ...tournamentPush.options,
]);

export type Info = v.InferOutput<typeof infoSchema>;
export type ServerMessage = v.InferOutput<typeof messageSchema>;
/** What the server sends unasked, after its greeting. */
export type Push = Exclude<ServerMessage, { type: 'hello' | 'ok' | 'error' }>;

export const isGamePush = (push: Push): push is GamePush =>
  gamePush.options.some(({ entries }) => entries.type.literal === push.type);
