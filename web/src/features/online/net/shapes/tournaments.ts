/** Tournaments, their standings and their rounds (docs/reference/protocol-tournaments.md). */
import * as v from 'valibot';
import { timeControlSchema } from '../../../../model/clock';
import { id, name, next, player, whole } from './fields';
import { board } from './games';

const head = v.object({
  id,
  name,
  system: v.picklist(['round-robin', 'swiss']),
  rounds: whole,
  round: whole,
  status: v.picklist(['open', 'playing', 'over', 'cancelled']),
  clock: timeControlSchema,
  rules: v.string(),
  rated: v.boolean(),
  listed: v.boolean(),
  organiser: player,
  entrants: whole,
  created: whole,
});

const standing = v.object({
  rank: whole,
  player,
  points: v.number(),
  tie_breaks: v.array(v.number()),
  won: whole,
  drawn: whole,
  lost: whole,
  withdrawn: v.boolean(),
});

const pairing = v.object({
  board: whole,
  dark: id,
  light: v.nullable(id),
  game: v.nullable(id),
  result: v.nullable(v.picklist(['dark', 'light', 'draw', 'none', 'bye'])),
  forfeit: v.boolean(),
  corrected: v.boolean(),
});

const tournament = v.object({
  ...head.entries,
  next_round_in: v.nullable(v.number()),
  /** The organiser has ended it, and its last games are being played. */
  closing: v.boolean(),
  /** Those whom only the organiser can let back in. */
  removed: v.array(player),
  no_show_seconds: whole,
  tie_breaks: v.array(v.picklist(['buchholz', 'sonneborn-berger', 'wins'])),
  standings: v.array(standing),
  pairings: v.array(pairing),
});

export const tournamentReply = v.object({ tournament });
export const tournamentOpenReply = v.object({ tournament, boards: v.array(board) });
export const tournamentsReply = v.object({ tournaments: v.array(head), next });
export const roundReply = v.object({ pairings: v.array(pairing) });

export const tournamentPush = v.variant('type', [
  v.object({ type: v.literal('tournament'), tournament }),
  v.object({ type: v.literal('board'), tournament: id, board }),
]);

export type TournamentHead = v.InferOutput<typeof head>;
export type TournamentState = v.InferOutput<typeof tournament>;
export type Standing = v.InferOutput<typeof standing>;
export type Pairing = v.InferOutput<typeof pairing>;
