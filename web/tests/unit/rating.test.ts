import { expect, test } from 'vitest';
import { lostBy } from '../../src/core/result';
import type { SavedGame } from '../../src/model/games/savedGame';
import { levelFor, matchResultsFormat, matchScale, ratedResultOf } from '../../src/model/ratings/matches';
import { expectedScore, historyOf, Rating, type RatedResult } from '../../src/model/ratings/rating';
import { core, gameAfter } from '../support/core';
import { browser } from '../support/storage';

const scale = matchScale(core);
const result = (against: number, score: RatedResult['score'], id = '') => ({ id, against, score, at: 0 });
const after = (...results: RatedResult[]) => historyOf(results, scale).at(-1)?.rating ?? scale.start;

test('a newcomer meets the lowest level, and moves on only by beating it', () => {
  expect([after(), after(result(0, 0)), after(result(0, 1))].map((rating) => levelFor(core, rating))).toEqual([
    0, 0, 1,
  ]);
});

test('one upset takes a newcomer to about that level', () => {
  expect(levelFor(core, after(result(4, 1)))).toBe(4);
});

test.each([1, 3, 5, 7])('someone as strong as level %i is led to it, and rated like it', (level) => {
  const results: RatedResult[] = [];
  // Wins fall due at their expected rate, with no luck.
  let owed = 0.5;
  while (results.length < 30) {
    const against = levelFor(core, after(...results));
    owed += expectedScore(scale.ratingOf(level), scale.ratingOf(against));
    const score = owed >= 1 ? 1 : 0;
    owed -= score;
    results.push(result(against, score));
  }
  expect(Math.abs(after(...results) - scale.ratingOf(level))).toBeLessThan(100);
});

test('a whole standard match counts, and with help only a loss does', () => {
  const scoreOf = (loser: 'dark' | 'light', changes: Partial<SavedGame> = {}) =>
    ratedResultOf(gameAfter([], { computer: 'light', ...changes }), lostBy(loser, 'resigned'))?.score;
  expect([scoreOf('light'), scoreOf('dark')]).toEqual([1, 0]);
  expect([scoreOf('light', { helped: true }), scoreOf('dark', { helped: true })]).toEqual([undefined, 0]);
  const unrated = [
    { computer: null },
    { start: 'x' },
    { retryOf: 1 },
    { rules: 'wood' },
    { rules: 'standard,bonus=dark:1' },
  ];
  for (const changes of unrated) expect(scoreOf('dark', changes)).toBeUndefined();
  const game = gameAfter([], { computer: 'light' });
  expect(ratedResultOf(game, { ending: 'score', winner: null, margin: 0 })?.score).toBe(0.5);
  expect(ratedResultOf(game, null)).toBeNull();
});

test('results from two tabs and from an import add up, and each counts once', async () => {
  const open = (tab: ReturnType<ReturnType<typeof browser>['openTab']>) =>
    new Rating(tab.storage, matchResultsFormat, scale);
  const [here, there] = [browser(), browser()];
  const [first, second] = [open(here.openTab()), open(here.openTab())];
  first.add(result(0, 1, 'a'));
  second.add(result(1, 1, 'b'));
  second.add(result(0, 0, 'a'));
  expect(second.value).toBe(after(result(0, 1), result(1, 1)));

  const tab = there.openTab();
  open(tab).add(result(2, 0, 'c'));
  const file = here.openTab().backup.text(false);
  expect((await tab.backup.import(file)).text).toBe('Imported your progress.');
  expect((await tab.backup.import(file)).text).toBe('Nothing new was imported.');
  expect(
    open(there.openTab())
      .history.map(({ id }) => id)
      .sort(),
  ).toEqual(['a', 'b', 'c']);
});
