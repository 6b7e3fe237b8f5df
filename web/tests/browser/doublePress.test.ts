import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { cellOf, cellsOf, shapeKey } from '../../src/lib/cells';
import { PHONE, useBrowser, type Visit } from '../support/browser';
import { gameAfter, outcomeOf } from '../support/core';
import { keyboardPlayer } from '../support/players';
import { puzzleWhere } from '../support/puzzles';
import { BEFORE_DOUBLE_CAPTURE, CAPTURE_ROUND, SKIPPING_ROUND, WALLING_OFF } from '../support/rounds';
import { button, expectText, ghostOf, pointOf, savedGameOf, squaresOf, supplyButton, textOf } from '../support/screen';
import { DOUBLED_MS, middleOf, timedInput } from '../support/timedInput';

const open = useBrowser();
const midRound = gameAfter(CAPTURE_ROUND.slice(0, 9));
const roundOver = gameAfter(SKIPPING_ROUND);

async function visit(more: Visit) {
  const page = await open({ device: PHONE, timed: true, ...more });
  const input = await timedInput(page);
  /** No finger lands twice on the same pixel. */
  async function doubleTap(name: string) {
    const { x, y } = await middleOf(button(page, name));
    await input.tap({ x, y });
    await input.tap({ x: x + 5, y: y - 4 }, DOUBLED_MS);
  }
  return { page, doubleTap, ...input };
}

const turnsOf = async (page: Page) => (await savedGameOf(page)).rounds.at(-1);
const shapeOfGhost = async (page: Page) => shapeKey(cellsOf(await ghostOf(page)));

test('a double tap on Build leaves End turn alone, and a later tap presses it', async () => {
  const game = gameAfter(BEFORE_DOUBLE_CAPTURE, { rules: 'tabletop' });
  const { page, tap, doubleTap } = await visit({ game });
  await keyboardPlayer(page).aim(outcomeOf(game, WALLING_OFF).built);
  await doubleTap('Build');
  await expect.poll(() => squaresOf(page, '.target')).toHaveLength(2);
  expect(await turnsOf(page)).toEqual(BEFORE_DOUBLE_CAPTURE);

  await tap(await middleOf(button(page, 'End turn')), 300);
  await expect.poll(() => turnsOf(page)).toHaveLength(4);
});

test('a double tap on Build stays with the solved puzzle', async () => {
  const { id } = puzzleWhere(({ steps }) => steps.length === 1);
  const { page, doubleTap } = await visit({ route: `#puzzles?id=${id}` });
  await button(page, 'Hint').waitFor();
  for (const key of 'hh') await page.keyboard.press(key);
  await doubleTap('Build');
  await expectText(page, '.status h2', 'Solved!');
  expect(page.url()).toContain(id);
});

test('neither a double tap nor a doubled Enter skips what a lesson says', async () => {
  const { page, doubleTap, pressEnter } = await visit({ route: '#learn?lesson=claiming' });
  await button(page, 'Show me').waitFor();
  await page.keyboard.press('h');
  await doubleTap('Build');
  await expectText(page, '.verdict', 'Good.');

  await pressEnter();
  await page.keyboard.press('h');
  await pressEnter();
  await pressEnter(DOUBLED_MS);
  expect(await textOf(page, '.verdict')).toContain('Good.');
  await pressEnter();
  expect(await textOf(page, '.verdict')).toBe('');
});

test('a double click on a dialog’s button does not press Build beneath it', async () => {
  const page = await open({ game: roundOver, device: { viewport: { width: 390, height: 720 } } });
  const start = button(page, 'Start round 2');
  const { width } = (await start.boundingBox())!;
  await start.dblclick({ position: { x: width - 30, y: 20 } });
  await expectText(page, 'h1', 'Round 2 of 2');
  expect(await turnsOf(page)).toEqual([]);
  await page.mouse.down();
  await page.mouse.up();
  expect(await turnsOf(page)).toHaveLength(1);
});

test('a held Enter presses one button, and a held U takes back one move', async () => {
  const page = await open({ game: roundOver });
  const hold = async (key: string) => {
    for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  };
  await button(page, 'Start round 2').waitFor();
  await hold('Enter');
  await expectText(page, 'h1', 'Round 2 of 2');
  expect(await turnsOf(page)).toEqual([]);

  for (const key of ['Enter', 'e', 'Enter', 'e', 'Enter']) await page.keyboard.press(key);
  await hold('u');
  expect(await turnsOf(page)).toHaveLength(2);
});

test('quick taps on an unchanged button, or on its neighbour, all count', async () => {
  const { page, tap } = await visit({ game: midRound });
  await tap(await middleOf(supplyButton(page, 'inn')));
  const turn = await middleOf(button(page, 'Turn'));
  const shapes = new Set<string>();
  for (let taps = 0; taps < 4; taps++) {
    await tap(turn, DOUBLED_MS);
    await expect.poll(async () => shapes.add(await shapeOfGhost(page)).size).toBe(taps + 1);
  }

  const [left, right] = [await middleOf(supplyButton(page, 'stable')), await middleOf(supplyButton(page, 'tavern'))];
  const between = (left.x + right.x) / 2;
  await tap({ x: between - 12, y: left.y });
  await tap({ x: between + 12, y: left.y }, DOUBLED_MS);
  await expect.poll(() => supplyButton(page, 'tavern').getAttribute('aria-pressed')).toBe('true');
});

test('the first tap on a building that was just picked up moves it, and the second builds', async () => {
  const { page, tap } = await visit({ game: gameAfter(['b1,b2,a3,b3,c3,b4']) });
  await tap(await middleOf(supplyButton(page, 'bridge')));
  await expect.poll(() => ghostOf(page)).toBe('d6,e6,f6');
  const f6 = await pointOf(page, cellOf('f6'));
  await tap(f6);
  expect(await ghostOf(page)).toBe('e6,f6,g6');
  await tap(f6, DOUBLED_MS);
  expect(await squaresOf(page, '.last')).toEqual(['e6,f6,g6']);
});

test.each(['the supply', 'the board', 'the ghost'])('a tap just after a quick drag from %s counts', async (start) => {
  const { page, tap, flick } = await visit({ game: midRound });
  let from = await middleOf(supplyButton(page, 'tavern'));
  if (start !== 'the supply') {
    await tap(from);
    await expect.poll(() => ghostOf(page)).not.toBe('');
    from = await pointOf(page, cellOf(start === 'the ghost' ? await ghostOf(page) : 'a1'));
  }
  await flick(from, await pointOf(page, cellOf('j5')));
  await expect.poll(() => ghostOf(page)).toBe('j7');
  await tap(await middleOf(button(page, 'Build')), 100);
  await expect.poll(() => squaresOf(page, '.last')).toEqual(['j7']);
});
