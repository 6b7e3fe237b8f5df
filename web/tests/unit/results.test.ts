import { expect, test } from 'vitest';
import { resultsOf, type Result } from '../../src/model/games/results';
import type { Entry } from '../../src/model/games/entry';
import { gameAfter } from '../support/core';

const run = (level: number, ...results: Result['result'][]) => results.map((result) => ({ level, result }));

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
