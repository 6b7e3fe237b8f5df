import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { sure } from '../../src/core/core';
import type { Engine } from '../../src/core/engine/engine';
import { lostBy } from '../../src/core/result';
import { Game } from '../../src/features/play/game.svelte';
import { detailsOf } from '../../src/model/games/details';
import { entryOf } from '../../src/model/games/entry';
import { fairerRules, resultsBetween } from '../../src/model/games/pairing';
import { rematchOf, type SavedGame } from '../../src/model/games/savedGame';
import { core, gameAfter, matchOf } from '../support/core';
import { CAPTURE_ROUND, SKIPPING_ROUND } from '../support/rounds';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const names = { dark: 'Ann', light: 'Bob' };
const clock = { seconds: 60, increment: 2 };
const entry = (game: SavedGame) => entryOf(game, matchOf(game), 0);
const open = (saved: SavedGame) => new Game(core, {} as Engine, saved);
const faces = (game: Game) => [game.clock?.left('dark'), game.clock?.left('light')];

/** Each move is made after that many seconds. */
function playedIn(...seconds: number[]): Game {
  const game = open(gameAfter([], { names, clock }));
  for (const [turn, taken] of seconds.entries()) {
    vi.advanceTimersByTime(taken * 1000);
    game.place(CAPTURE_ROUND[turn]!);
  }
  return game;
}

test('the first move is free, and each later one is charged and gains the increment', () => {
  const game = playedIn(500, 10, 5, 20);
  vi.advanceTimersByTime(1000);
  expect(faces(game)).toEqual([34_000, 56_000]);
  const sgf = sure(core.bridge.writeMatch(game.saved, detailsOf(entry(game.saved))));
  expect(sure(core.bridge.viewRecord(sgf))).toMatchObject({
    players: names,
    clock,
    timeLeft: [[null, 52_000, 57_000, 34_000]],
  });
});

test('a paused clock stands, even in a game that is opened again', () => {
  const game = playedIn(0);
  vi.advanceTimersByTime(15_000);
  game.pause();
  vi.advanceTimersByTime(1e6);
  const again = open(game.saved);
  expect([game.match.phase, again.clock?.isPaused, ...faces(again)]).toEqual(['playing', true, 45_000, 60_000]);
  again.clock?.start();
  vi.advanceTimersByTime(44_999);
  expect(again.match.result).toBeNull();
  vi.advanceTimersByTime(1);
  expect([again.match.result, ...faces(again)]).toEqual([lostBy('dark', 'time'), 0, 60_000]);
});

test('a move after the time is up loses, though the timer is late', () => {
  const game = playedIn(0);
  vi.setSystemTime(Date.now() + 61_000);
  game.place(CAPTURE_ROUND[1]!);
  expect([game.match.result, game.match.turns.length]).toEqual([lostBy('dark', 'time'), 1]);
});

test('an undo puts both clocks back', () => {
  const game = playedIn(0, 10, 5);
  vi.advanceTimersByTime(7000);
  game.undo();
  expect([...faces(game), game.clock?.running]).toEqual([52_000, 60_000, 'light']);
});

test('each round has its own time', () => {
  const timeLeft = [SKIPPING_ROUND.map(() => 5000)];
  const game = open(gameAfter(SKIPPING_ROUND, { clock, timeLeft }));
  expect(faces(game)).toEqual([5000, 5000]);
  game.startNextRound();
  expect([...faces(game), game.clock?.running]).toEqual([60_000, 60_000, null]);
});

test('in a rematch the names and the handicap change colour together', () => {
  expect(rematchOf(core, gameAfter(CAPTURE_ROUND, { names, clock, rules: 'standard,bonus=dark:4' }))).toMatchObject({
    names: { dark: 'Bob', light: 'Ann' },
    clock,
    rules: 'standard,bonus=light:4',
    rounds: [[]],
  });
});

test('two people’s own results suggest help for the one who lost', () => {
  const rules = 'standard,rounds=1';
  const lost = gameAfter(SKIPPING_ROUND, { names, rules });
  const others = [
    { ...lost, names: { dark: 'Cy', light: 'Bob' } },
    { ...lost, retryOf: 1 },
    gameAfter([], { names, earlyResult: lostBy('light', 'resigned') }),
  ];
  const entries = [...others, lost].map(entry);
  expect(resultsBetween(core, entries, { dark: 'bob ', light: 'ANN' })).toEqual([
    { rules, colour: 'light', margin: 14 },
  ]);
  expect(resultsBetween(core, [entry(gameAfter(SKIPPING_ROUND, { rules }))], { dark: '', light: '' })).toEqual([]);
  expect(fairerRules(core, entries, rematchOf(core, lost))).toMatch(/(head-start|bonus)=light:/);
});
