/** The rating from matches against the computer: its scale, what counts, and the level that suits it. */
import type { Core } from '../../core/core';
import type { Result } from '../../core/types';
import { withoutHandicaps } from '../ruleWords';
import type { SavedGame } from '../games/savedGame';
import { resultsFormat, type RatedResult, type Scale } from './rating';

export const matchResultsFormat = resultsFormat('cathedral.rating');

/** A newcomer starts just nearer to the lowest level than to the next, so a first win leads on. */
export function matchScale({ catalogue: { levels } }: Core): Scale {
  const ratingOf = (level: number) => levels.findLast((known) => known.level <= level)?.rating ?? 0;
  return { start: Math.floor((ratingOf(0) + ratingOf(1)) / 2), deviation: 800, ratingOf };
}

/** The nearest, or the easier of two. */
export function levelFor({ catalogue: { levels } }: Core, rating: number): number {
  const distance = (level: { rating: number }) => Math.abs(level.rating - rating);
  return levels.reduce((best, level) => (distance(level) < distance(best) ? level : best)).level;
}

/** The levels were measured over whole matches under the standard rules, and their ratings hold for no others. */
export function whyUnrated({ start, retryOf, rules }: Pick<SavedGame, 'start' | 'retryOf' | 'rules'>) {
  if (start) return 'setUp';
  if (retryOf !== undefined) return 'secondTry';
  if (rules !== withoutHandicaps(rules)) return 'handicap';
  return rules === 'standard' ? null : 'rules';
}

/** With help only a loss counts. If nothing did, asking for a hint would be a way out of losing. */
export function ratedResultOf(game: SavedGame, result: Result | null): Omit<RatedResult, 'at'> | null {
  if (!game.computer || !result || whyUnrated(game)) return null;
  const score = result.winner === null ? 0.5 : result.winner === game.computer ? 0 : 1;
  return game.helped && score > 0 ? null : { id: String(game.id), against: game.level, score };
}
