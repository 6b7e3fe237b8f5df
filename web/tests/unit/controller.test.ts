import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Analysis, Search } from '../../src/core/types';
import { Analyst } from '../../src/core/engine/analyst';
import { GameController } from '../../src/features/play/controller.svelte';
import { replay, savedGameSchema, type SavedGame } from '../../src/model/games/savedGame';
import { cellsOf, nameSquares } from '../../src/lib/cells';
import { core, gameAfter } from '../support/core';
import { BEFORE_DOUBLE_CAPTURE, CAPTURE_ROUND, SKIPPING_ROUND, WALLING_OFF } from '../support/rounds';

interface Asked {
  search: Search;
  signal: AbortSignal;
  answer: (value: never) => void;
  fail: (error: Error) => void;
  onProgress?: (analysis: Analysis) => void;
}

/** A controller whose engine answers only when the test tells it to. */
function controllerOf(saved: SavedGame) {
  const asked: Asked[] = [];
  const ask = (search: Search, signal: AbortSignal, onProgress?: Asked['onProgress']) =>
    new Promise<never>((answer, fail) => asked.push({ search, signal, answer, fail, onProgress }));
  const engine = { choose: ask, analyze: ask };
  const controller = new GameController({ core, engine, analyst: new Analyst(core, engine) }, saved, vi.fn());
  controller.game.resume();
  return { controller, game: controller.game, asked };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('an answer that arrives just before an undo is not played', async () => {
  const { game, asked } = controllerOf(gameAfter(CAPTURE_ROUND.slice(0, 2), { computer: 'light' }));
  asked[0]?.answer('j1' as never);
  game.undo();
  await vi.runAllTimersAsync();
  expect(asked[0]?.signal.aborted).toBe(true);
  expect(game.saved.rounds).toEqual([CAPTURE_ROUND.slice(0, 1)]);
});

test('a failed engine is reported and can be tried again', async () => {
  const { game, asked } = controllerOf(gameAfter(CAPTURE_ROUND.slice(0, 2), { computer: 'light' }));
  asked[0]?.fail(new Error('out of memory'));
  await vi.runAllTimersAsync();
  expect(game.engineFailure).toBe('out of memory');
  game.resume();
  asked[1]?.answer('j1' as never);
  await vi.runAllTimersAsync();
  expect([game.engineFailure, game.saved.rounds[0]?.at(-1)]).toEqual([null, 'j1']);
});

test('in the last round the engine is told its lead', () => {
  const { asked } = controllerOf(gameAfter([], { computer: 'dark', level: 5, rounds: [SKIPPING_ROUND, []] }));
  expect(asked[0]?.search).toMatchObject({ level: 5, lead: -14 });
});

test('undo reaches back into the round before, past all of the computer’s moves', () => {
  const { game } = controllerOf(gameAfter([], { computer: 'light', rounds: [SKIPPING_ROUND, []] }));
  game.undo();
  expect(game.saved.rounds).toEqual([SKIPPING_ROUND.slice(0, 19)]);
});

test('undo after the last move of a match goes on under a new id, once', () => {
  const { game } = controllerOf(gameAfter(CAPTURE_ROUND, { rules: 'standard,rounds=1' }));
  game.undo();
  const { id } = game.saved;
  game.undo();
  expect(id).not.toBe(7);
  expect(game.saved).toMatchObject({ id, retryOf: 7, rounds: [CAPTURE_ROUND.slice(0, -2)] });
});

test('there is nothing to undo before a person has moved', () => {
  expect(controllerOf(gameAfter(CAPTURE_ROUND.slice(0, 1), { computer: 'light' })).game.canUndo).toBe(false);
});

test('undo during a declaration takes back the building and restores what was taken', () => {
  const declaring = { move: WALLING_OFF, taken: ['a8,a9,a10'] };
  const { game } = controllerOf(gameAfter(BEFORE_DOUBLE_CAPTURE, { rules: 'tabletop', declaring }));
  game.undo();
  expect(game.shown.pieces.map(({ move }) => move).sort()).toEqual(BEFORE_DOUBLE_CAPTURE.toSorted());
});

test('a hint streams in, and a move cancels it', () => {
  const { controller, game, asked } = controllerOf(gameAfter(CAPTURE_ROUND.slice(0, 2)));
  void controller.askHint();
  const candidate = {
    kind: 'tavern' as const,
    move: 'j1',
    cells: cellsOf('j1'),
    mover: 'light' as const,
    spared: [],
    margin: 1,
    winChance: 1,
    proven: false,
    line: [],
  };
  asked[0]?.onProgress?.({ candidates: [candidate], solved: false, ownership: [], playouts: 1 });
  expect([controller.hint.status, controller.hint.shown?.move]).toEqual(['searching', 'j1']);
  game.place('j2');
  expect([controller.hint.status, asked[0]?.signal.aborted]).toEqual(['off', true]);
});

test('every building that fits is picked up over a legal place, all through a round', () => {
  for (let turns = 0; turns < CAPTURE_ROUND.length; turns += 2) {
    const { controller } = controllerOf(gameAfter(CAPTURE_ROUND.slice(0, turns)));
    for (const kind of controller.playableKinds) {
      controller.pick(kind);
      expect(controller.hand.preview?.value?.built).toMatchObject({
        kind,
        move: nameSquares(controller.hand.cells ?? []),
      });
    }
  }
});

test.each<[string, Partial<SavedGame>]>([
  ['unknown rules', { rules: 'chess' }],
  ['no such level', { level: 9 }],
  ['no rounds', { rounds: [] }],
  ['a round after an unfinished one', { rounds: [[], []] }],
  ['an illegal building awaiting its captures', { declaring: { move: 'g4', taken: [] } }],
])('a saved game with %s is refused', (_, changes) => {
  const accepts = (game: SavedGame) => v.is(savedGameSchema(core), game) && replay(core, game).error === undefined;
  expect(accepts(gameAfter(BEFORE_DOUBLE_CAPTURE))).toBe(true);
  expect(accepts(gameAfter(BEFORE_DOUBLE_CAPTURE, changes))).toBe(false);
});
