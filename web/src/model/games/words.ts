/** A kept game in a few words. */
import { levelName, type Core } from '../../core/core';
import type { Colour, Match } from '../../core/types';
import { locale, t } from '../../lib/messages/messages.svelte';
import { isolated } from '../../lib/words';
import type { SavedGame } from './savedGame';

/** "Level 2, Apprentice" */
export const levelInWords = (core: Core, level: number) =>
  t('games.level', { level, name: levelName(core, level) ?? '' });

export function opponentIn(core: Core, { computer, level, online }: SavedGame): string {
  if (online) return online.opponent ? t('games.onlineWith', { name: isolated(online.opponent) }) : t('games.online');
  return computer ? levelInWords(core, level) : t('games.twoPeople');
}

/** `own` is the reader's colour, when there is just one. */
export function stateOf({ phase, result, rounds, roundCount }: Match, own: Colour | null): string {
  const round = { round: rounds.length, count: roundCount };
  if (phase === 'round-over') return t('games.afterRound', round);
  if (!result) return roundCount > 1 ? t('games.inRound', round) : t('games.unfinished');
  if (!result.winner) return t('games.drawn');
  const how = { ending: result.ending, margin: result.ending === 'score' ? result.margin : 0 };
  if (!own) return t('games.colourWon', { colour: result.winner, ...how });
  return t(result.winner === own ? 'games.youWon' : 'games.youLost', how);
}

export const dateOf = (time: number) =>
  new Intl.DateTimeFormat(locale(), { dateStyle: 'medium', timeStyle: 'short' }).format(time);
