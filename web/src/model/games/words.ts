/** A kept game in a few words. */
import { levelName, type Core } from '../../core/core';
import type { Colour, Match } from '../../core/types';
import type { SavedGame } from './savedGame';
import { capitalised, isolated } from '../../lib/words';

export function opponentIn(core: Core, { computer, level, online }: SavedGame): string {
  if (online) return online.opponent ? `${isolated(online.opponent)}, online` : 'Online';
  return computer ? `Level ${level}, ${levelName(core, level)}` : 'Two people';
}

const EARLY_ENDS = { resigned: 'by resignation', time: 'on time', forfeit: 'by forfeit' };

/** `own` is the reader's colour, when there is just one. */
export function stateOf({ phase, result, rounds, roundCount }: Match, own: Colour | null): string {
  if (phase === 'round-over') return `After round ${rounds.length} of ${roundCount}`;
  if (!result) return roundCount > 1 ? `In round ${rounds.length} of ${roundCount}` : 'Unfinished';
  if (!result.winner) return 'Drawn';
  const how = result.ending === 'score' ? `by ${result.margin}` : EARLY_ENDS[result.ending];
  if (!own) return `${capitalised(result.winner)} won ${how}`;
  return `You ${result.winner === own ? 'won' : 'lost'} ${how}`;
}

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const dateOf = (time: number) => DATE.format(time);
