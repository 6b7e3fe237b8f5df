import { expect, test } from 'vitest';
import { adviseLevel, withResult, type Result } from '../../src/levels/results';

const run = (level: number, ...results: Result['result'][]) => results.map((result, game) => ({ game, level, result }));

test('three wins suggest the next level, and three losses the one before', () => {
  expect(adviseLevel(run(4, 'lost', 'won', 'won', 'won'), 4, 8)).toEqual({ direction: 'up', level: 5 });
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

test('a match finished twice counts once', () => {
  expect(withResult(run(2, 'lost'), { game: 0, level: 2, result: 'won' })).toEqual(run(2, 'won'));
});
