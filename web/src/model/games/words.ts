/** A kept game in a few words. */
import { levelName, type Core } from '../../core/core';
import { COLOURS, type ByColour, type Colour, type Match } from '../../core/types';
import { locale, t } from '../../lib/messages/messages.svelte';
import { isolated } from '../../lib/words';
import type { SavedGame } from './savedGame';

/** "Level 2, Apprentice" */
export const levelInWords = (core: Core, level: number) =>
  t('games.level', { level, name: levelName(core, level) ?? '' });

/** For use in a sentence or a list. Someone with no name goes by their colour. */
export const nameOf = (names: ByColour<string> | undefined, colour: Colour) =>
  names?.[colour] ? isolated(names[colour]) : t('common.colour', { colour });

export function opponentIn(core: Core, { computer, level, online, names }: SavedGame): string {
  if (online) return online.opponent ? t('games.onlineWith', { name: isolated(online.opponent) }) : t('games.online');
  if (computer) return levelInWords(core, level);
  if (!names?.dark && !names?.light) return t('games.twoPeople');
  return COLOURS.map((colour) => nameOf(names, colour)).join(' – ');
}

/** `own` is the reader's colour, when there is just one. */
export function stateOf(match: Match, own: Colour | null, names?: ByColour<string>): string {
  const { phase, result, rounds, roundCount } = match;
  const round = { round: rounds.length, count: roundCount };
  if (phase === 'round-over') return t('games.afterRound', round);
  if (!result) return roundCount > 1 ? t('games.inRound', round) : t('games.unfinished');
  if (!result.winner) return t(result.ending === 'agreed' ? 'match.agreed' : 'games.drawn');
  const how = { ending: result.ending, margin: result.ending === 'score' ? result.margin : 0 };
  if (!own && names?.[result.winner]) return t('games.personWon', { name: nameOf(names, result.winner), ...how });
  if (!own) return t('games.colourWon', { colour: result.winner, ...how });
  return t(result.winner === own ? 'games.youWon' : 'games.youLost', how);
}

export const dateOf = (time: number) =>
  new Intl.DateTimeFormat(locale(), { dateStyle: 'medium', timeStyle: 'short' }).format(time);
