/** Players, their devices and the lists of games (docs/reference/protocol-players.md). */
import * as v from 'valibot';
import { timeControlSchema } from '../../../../model/clock';
import { byColour, colour, id, name, next, orNull, player, whole } from './fields';
import { board, ending } from './games';

const device = v.object({ id: v.string(), label: v.string(), added: whole, seen: whole, current: v.boolean() });

const listedGame = v.object({
  id,
  rules: v.string(),
  clock: v.nullable(timeControlSchema),
  days: orNull(whole),
  rated: v.boolean(),
  public: v.boolean(),
  tournament: orNull(id),
  names: byColour(v.nullable(name)),
  players: byColour(v.nullable(player)),
  winner: v.nullable(colour),
  ending: orNull(ending),
  at: whole,
  changes: orNull(byColour(v.number())),
});

const liveGame = v.object({ ...listedGame.entries, board });
const rankedPlayer = v.object({ ...player.entries, rank: whole, games: whole });

export const meReply = v.object({ player: v.nullable(player) });
export const newPlayerReply = v.object({ player, recovery_code: v.string() });
export const devicesReply = v.object({ devices: v.array(device) });
export const deviceCodeReply = v.object({ code: v.string(), seconds: whole });
export const recoveryCodeReply = v.object({ code: v.string() });
export const profileReply = v.object({
  player,
  joined: whole,
  won: whole,
  drawn: whole,
  lost: whole,
  history: v.array(v.object({ at: whole, rating: v.number() })),
});
export const gamesReply = v.object({ games: v.array(listedGame), next });
export const watchListReply = v.object({ games: v.array(liveGame), next });
export const leaderboardReply = v.object({ players: v.array(rankedPlayer), next });

export type Device = v.InferOutput<typeof device>;
export type ListedGame = v.InferOutput<typeof listedGame>;
export type LiveGame = v.InferOutput<typeof liveGame>;
export type RankedPlayer = v.InferOutput<typeof rankedPlayer>;
export type Profile = v.InferOutput<typeof profileReply>;
