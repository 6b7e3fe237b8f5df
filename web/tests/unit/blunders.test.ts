import { expect, test, vi } from 'vitest';
import { sure } from '../../src/core/core';
import type { Subject } from '../../src/core/engine/analyst';
import type { Grade } from '../../src/core/types';
import { Correction } from '../../src/features/puzzles/correction.svelte';
import { Blunders, isLearned } from '../../src/model/blunders';
import { entryOf } from '../../src/model/games/entry';
import { core, gameAfter, matchOf, outcomeOf } from '../support/core';
import { BAD_MOVE, BEST_MOVES, BLUNDER } from '../support/progress';
import { found } from '../support/puzzles';
import { CAPTURE_ROUND } from '../support/rounds';
import { browser } from '../support/storage';

const DAY = 86_400_000;
const game = gameAfter(CAPTURE_ROUND, { computer: 'light' });

function player(place = browser()) {
  const tab = place.openTab();
  const blunders = new Blunders(tab.storage, tab.library);
  tab.library.save(entryOf(game, matchOf(game), 5));
  function offer(turn: number, grade: Grade = 'blunder', record = game) {
    const before = gameAfter(CAPTURE_ROUND.slice(0, turn));
    const subject = { position: matchOf(before).position.key, lead: null };
    blunders.offer(record, subject, outcomeOf(before, CAPTURE_ROUND[turn]!), { grade });
  }
  return { ...tab, blunders, offer };
}

test('only the player’s own blunders are kept, once each', () => {
  const { blunders, offer } = player();
  offer(3);
  offer(3);
  offer(4);
  offer(5, 'mistake');
  offer(7, 'blunder', { ...game, rounds: [[...CAPTURE_ROUND.slice(0, 8), 'j10']] });
  expect(blunders.all.map(({ turn }) => turn)).toEqual([CAPTURE_ROUND[3]]);
});

test('a blunder comes back after ever longer rests, and a miss starts them again', () => {
  const { blunders, offer } = player();
  offer(3);
  const blunder = blunders.all[0]!;
  const dueOn = (...days: number[]) => days.map((day) => blunders.due(day * DAY).length);
  blunders.tried(blunder, true, DAY);
  blunders.tried(blunder, true, 2 * DAY);
  expect(dueOn(3, 4)).toEqual([0, 1]);
  blunders.tried(blunder, false, 4 * DAY);
  expect(dueOn(4)).toEqual([1]);
  for (const day of [5, 8]) blunders.tried(blunder, true, day * DAY);
  expect(dueOn(21, 22)).toEqual([0, 1]);
  blunders.tried(blunder, true, 22 * DAY);
  expect([...dueOn(9999), isLearned(blunders.all[0]!)]).toEqual([0, true]);
});

test('an import adds blunders, and keeps the later go at each', async () => {
  const [here, there] = [player(), player()];
  for (const { offer } of [here, there]) offer(3);
  here.offer(5);
  here.blunders.tried(here.blunders.all[0]!, true, DAY);
  await there.backup.import(here.backup.text(false));
  expect(there.blunders.all).toEqual(here.blunders.all);
});

const analyze = (subject: Subject) =>
  Promise.resolve(sure(core.bridge.analyze({ ...subject, ...core.catalogue.review }, () => {})));

test.each(BEST_MOVES)('either best move puts it right: $move', async ({ move }) => {
  const onfirst = vi.fn();
  const correction = new Correction({ core, analyst: { analyze } }, BLUNDER, onfirst);
  correction.controller.table.place(move);
  await expect.poll(() => correction.phase).toBe('solved');
  expect(onfirst.mock.calls).toEqual([[true]]);
});

test('the same blunder is refused with its loss, and only that first go counts', async () => {
  const onfirst = vi.fn();
  const correction = new Correction({ core, analyst: { analyze } }, BLUNDER, onfirst);
  correction.controller.table.place(BAD_MOVE.move);
  await expect.poll(() => correction.phase).toBe('wrong');
  expect(correction.verdict?.judgement.loss).toBe(BAD_MOVE.loss);
  correction.retry();
  correction.controller.table.place(found(correction.best).move);
  await expect.poll(() => correction.phase).toBe('solved');
  expect(onfirst.mock.calls).toEqual([[false]]);
});

test('a failure of the engine costs nothing, and can be tried again', async () => {
  const onfirst = vi.fn();
  const analyst = { analyze: vi.fn(analyze).mockRejectedValueOnce(new Error()) };
  const correction = new Correction({ core, analyst }, BLUNDER, onfirst);
  await expect.poll(() => correction.phase).toBe('failed');
  correction.retry();
  await expect.poll(() => correction.takesHelp).toBe(true);
  expect(onfirst).not.toHaveBeenCalled();
});
