/** Open challenges, quick pairing, bots, and a player's unfinished games. */
import * as v from 'valibot';
import { timeControlSchema } from '../../../../model/clock';
import { colour, id, orNull, player, whole } from './fields';
import { summary } from './games';

/** `seat` is null in a challenge to the player. `left` is what the running clock shows, in milliseconds. */
const mine = v.object({ ...summary.entries, seat: v.nullable(colour), turn: whole, left: v.nullable(v.number()) });

const bot = v.object({ ...player.entries, house: v.boolean(), level: orNull(whole) });
const seek = v.object({ clock: orNull(timeControlSchema), days: orNull(whole), rated: v.boolean(), count: whole });

export const lobbyReply = v.object({ challenges: v.array(summary) });
export const myGamesReply = v.object({ games: v.array(mine) });
export const poolReply = v.object({ bots: v.array(bot), seeks: v.array(seek) });

export const lobbyPush = v.variant('type', [
  v.object({ type: v.literal('challenges'), ...lobbyReply.entries }),
  v.object({ type: v.literal('my-game'), game: mine }),
  v.object({ type: v.literal('pool'), ...poolReply.entries }),
  v.object({ type: v.literal('paired'), game: id }),
]);

export type Mine = v.InferOutput<typeof mine>;
export type Bot = v.InferOutput<typeof bot>;
export type Seek = v.InferOutput<typeof seek>;
export type Pool = v.InferOutput<typeof poolReply>;
