/** A kept game in a few words. */
import { levelName, type Core } from '../core/core';
import type { Match } from '../core/types';
import { leaderOf } from '../game/narration';
import { ownColour, type SavedGame } from '../game/savedGame';
import { capitalised } from '../ui/words';

export function opponentIn(core: Core, { computer, level, online }: SavedGame): string {
  if (online) return online.opponent ? `${online.opponent}, online` : 'Online';
  return computer ? `Level ${level}, ${levelName(core, level)}` : 'Two people';
}

export function stateOf(game: SavedGame, { phase, winner, resigned, total, rounds, roundCount }: Match): string {
  if (phase === 'round-over') return `After round ${rounds.length} of ${roundCount}`;
  if (phase === 'playing') return roundCount > 1 ? `In round ${rounds.length} of ${roundCount}` : 'Unfinished';
  if (!winner) return 'Drawn';
  const how = game.timeout ? 'on time' : resigned ? 'by resignation' : `by ${leaderOf(total)?.by}`;
  const own = ownColour(game);
  if (!own) return `${capitalised(winner)} won ${how}`;
  return `You ${winner === own ? 'won' : 'lost'} ${how}`;
}

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const dateOf = (time: number) => DATE.format(time);
