import type { Colour, Details } from '../../core/types';
import type { Entry } from './entry';

/** YYYY-MM-DD where the player is, which in the evening or the small hours is not the day in UTC. */
export function dayOf(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

export function detailsOf({ game, playedAt }: Entry): Details {
  const { computer, level, online, names, clock, timeLeft } = game;
  function nameOf(colour: Colour): string {
    if (online) return colour === online.seat ? (online.name ?? '') : online.opponent;
    // Not a message: `cathedral play --resume` knows the computer by this name.
    return colour === computer ? `Cathedral level ${level}` : (names?.[colour] ?? '');
  }
  return { players: { dark: nameOf('dark'), light: nameOf('light') }, date: dayOf(playedAt), clock, timeLeft };
}
