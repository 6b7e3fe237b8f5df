/** A kept game in a few words. */
import { levelName, type Core } from '../../core/core';
import type { Colour, Match } from '../../core/types';
import { leaderOf } from '../../core/core';
import type { SavedGame } from './savedGame';
import { capitalised, isolated } from '../../lib/words';

export function opponentIn(core: Core, { computer, level, online }: SavedGame): string {
  if (online) return online.opponent ? `${isolated(online.opponent)}, online` : 'Online';
  return computer ? `Level ${level}, ${levelName(core, level)}` : 'Two people';
}

/** `own` is the reader's colour, when there is just one. */
export function stateOf(game: { timeout?: boolean; forfeit?: boolean }, match: Match, own: Colour | null): string {
  const { phase, winner, resigned, total, rounds, roundCount } = match;
  if (phase === 'round-over') return `After round ${rounds.length} of ${roundCount}`;
  if (phase === 'playing') return roundCount > 1 ? `In round ${rounds.length} of ${roundCount}` : 'Unfinished';
  if (!winner) return 'Drawn';
  const early = game.timeout ? 'on time' : game.forfeit ? 'by forfeit' : 'by resignation';
  const how = resigned ? early : `by ${leaderOf(total)?.by}`;
  if (!own) return `${capitalised(winner)} won ${how}`;
  return `You ${winner === own ? 'won' : 'lost'} ${how}`;
}

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const dateOf = (time: number) => DATE.format(time);
