import type { Bot } from '../net/protocol';

/** The house's by level, and then the others by rating. */
export const inOrder = (bots: readonly Bot[]) =>
  bots.toSorted((a, b) => Number(b.house) - Number(a.house) || (a.level ?? a.rating) - (b.level ?? b.rating));

/** The one that was chosen while it is there, or else the nearest to the level at which the computer is played. */
export function botFor(bots: readonly Bot[], chosen: string | undefined, level: number): Bot | undefined {
  const distance = (bot: Bot) => (bot.level === null ? Number.MAX_VALUE : Math.abs(bot.level - level));
  return bots.find(({ id }) => id === chosen) ?? bots.toSorted((a, b) => distance(a) - distance(b))[0];
}
