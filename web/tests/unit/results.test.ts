import { expect, test } from 'vitest';
import { adviseLevel, resultsOf, type Result } from '../../src/model/games/results';
import type { Entry } from '../../src/model/games/entry';
import { gameAfter } from '../support/core';

const run = (level: number, ...results: Result['result'][]) => results.map((result) => ({ level, result }));

test('three wins suggest the next level, and three losses the one before', () => {
  expect(adviseLevel(run(4, 'won', 'won', 'won', 'lost'), 4, 8)).toEqual({ direction: 'up', level: 5 });
  expect(adviseLevel(run(4, 'lost', 'lost', 'lost'), 4, 8)).toEqual({ direction: 'down', level: 3 });
});

test('a short or broken run suggests nothing, nor does one at another level', () => {
  expect(adviseLevel(run(4, 'won', 'won'), 4, 8)).toBeNull();
  expect(adviseLevel(run(4, 'won', 'won', 'drawn', 'won'), 4, 8)).toBeNull();
  expect(adviseLevel(run(3, 'won', 'won', 'won'), 4, 8)).toBeNull();
});

test('no level is suggested beyond either end', () => {
  expect(adviseLevel(run(8, 'won', 'won', 'won'), 8, 8)).toBeNull();
  expect(adviseLevel(run(1, 'lost', 'lost', 'lost'), 1, 8)).toBeNull();
});

test('only whole matches against the computer count, from the person’s side', () => {
  const entry = (status: Entry['status'], changes = {}): Entry => ({
    game: gameAfter([], { computer: 'light', level: 2, ...changes }),
    playedAt: 0,
    status,
  });
  const counted = [entry('dark'), entry('light'), entry('drawn')];
  const others = [entry('unfinished'), entry('dark', { computer: null }), entry('dark', { start: 'a position' })];
  expect(resultsOf([...counted, ...others])).toEqual(run(2, 'won', 'lost', 'drawn'));
});
