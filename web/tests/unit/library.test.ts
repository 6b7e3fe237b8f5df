import { lostBy } from '../../src/core/result';
import { expect, test } from 'vitest';
import { entryOf, keyOf } from '../../src/model/games/entry';
import { resultsOf } from '../../src/model/games/results';
import type { SavedGame } from '../../src/model/games/savedGame';
import { gameAfter, matchOf } from '../support/core';
import { CAPTURE_ROUND } from '../support/rounds';
import { browser } from '../support/storage';

const after = (turns: number, changes?: Partial<SavedGame>) => gameAfter(CAPTURE_ROUND.slice(0, turns), changes);
const entry = (game: SavedGame, playedAt = Date.now()) => entryOf(game, matchOf(game), playedAt);

test('a tab that missed another’s move does not write over it', () => {
  const { openTab } = browser();
  const first = openTab().library;
  first.save(entry(after(3)));
  openTab().library.save(entry(after(5)));
  first.save(entry(after(4)));
  expect([first.get(7)?.game, openTab().library.get(7)?.game]).toEqual([after(5), after(5)]);
});

test('only an old game in which nobody moved is cleared away', () => {
  const { items, openTab } = browser();
  const { library } = openTab();
  library.save(entry(after(1, { id: 1, computer: 'light' }), 0));
  library.save(entry(after(0, { id: 2 })));
  library.save(entry(after(2, { id: 3, computer: 'light' }), 0));
  openTab();
  expect(Object.keys(items)).toEqual([keyOf(2), keyOf(3)]);
});

test('a second try is listed once it has a move of its own, and never counts as a result', () => {
  const { library } = browser().openTab();
  const players = { computer: 'light', level: 2 } as const;
  const retry = (turns: number, changes?: Partial<SavedGame>) => {
    const game = after(turns, { ...players, id: 8, retryOf: 7, ...changes });
    library.record(game, matchOf(game));
    return library.get(8)?.status;
  };
  library.save(entry(after(5, { ...players, earlyResult: lostBy('dark', 'resigned') })));
  expect([retry(5), retry(3), retry(6), retry(6, { earlyResult: lostBy('light', 'resigned') })]).toEqual([
    'untouched',
    'untouched',
    'unfinished',
    'dark',
  ]);
  expect(library.listed).toHaveLength(2);
  expect(resultsOf(library.listed)).toEqual([{ level: 2, result: 'lost' }]);
});
