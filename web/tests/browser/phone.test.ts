import { expect, test } from 'vitest';
import { SQUARE } from '../../src/board/art/render';
import { cellsOf, extentOf } from '../../src/lib/cells';
import { LANGUAGES } from '../../src/lib/messages/languages';
import { PHONE, useBrowser } from '../support/browser';
import { gameAfter } from '../support/core';
import { isInSight, misfitsOn } from '../support/fit';
import { GameServer } from '../support/gameServer';
import { swipe } from '../support/players';
import { CAPTURE_ROUND } from '../support/rounds';
import { button, expectText, ghostOf, pointOf, supplyButton } from '../support/screen';
import { resize, SCREENS, switchLanguage } from '../support/screens';

const server = new GameServer();
const visit = useBrowser({ api: server.proxy });

const SMALL = { width: 320, height: 568 };
const USUAL = { width: 390, height: 720 };

test.each(Object.entries(SCREENS))('%s fits a phone in every language', async (_, { steps, inSight = [], ...way }) => {
  const page = await visit({ device: PHONE, ...way });
  await steps?.(page);
  // The buildings are most of the work of a new layout, and take no part in it.
  await page.evaluate(() => document.adoptedStyleSheets[0]?.insertRule('svg.city > * { display: none }'));
  const faults: Record<string, string[]> = {};
  for (const language of LANGUAGES) {
    await switchLanguage(page, language);
    // German and Russian have the longest words.
    for (const size of language === 'de' || language === 'ru' ? [USUAL, SMALL] : [SMALL]) {
      await resize(page, size);
      const found = await misfitsOn(page);
      for (const part of inSight) if (!(await isInSight(page, part))) found.push(`out of sight: ${part}`);
      for (const fault of found) (faults[fault] ??= []).push(`${language} ${size.width}`);
    }
  }
  expect(Object.entries(faults).map(([fault, where]) => `${fault} (${where.join(', ')})`)).toEqual([]);
});

test('a small target, a cut label and a page that is too wide are found', async () => {
  const page = await visit({ device: { ...PHONE, viewport: SMALL }, route: '#nowhere' });
  await button(page, 'Menu').evaluate(
    ({ style }) => (style.cssText = 'min-width: 0; width: 20px; padding: 0; white-space: nowrap'),
  );
  await page.locator('h1').evaluate(({ style }) => (style.width = '400px'));
  expect(await misfitsOn(page)).toEqual(
    expect.arrayContaining([
      'a target of 20x44: a.button "Menu"',
      'clipped text: a.button "Menu"',
      'the page scrolls sideways',
    ]),
  );
});

test('a supply shrinks as it empties, and the city gets the room', async () => {
  const heightsAfter = async (moves: number) => {
    const game = gameAfter(CAPTURE_ROUND.slice(0, moves));
    const page = await visit({ device: { ...PHONE, viewport: { width: 390, height: 660 } }, game });
    const heightOf = async (selector: string) => (await page.locator(selector).boundingBox())!.height;
    return { tray: await heightOf('.at-hand .tray'), city: await heightOf('.table') };
  };
  const [full, emptier] = [await heightsAfter(1), await heightsAfter(17)];
  expect([full.tray, emptier.tray]).toEqual([88, 44]);
  expect(emptier.city).toBe(full.city + 44);
});

test('on a short screen a finger scrolls along the supply, and drags a building up out of it', async () => {
  const page = await visit({ device: { ...PHONE, viewport: SMALL }, game: gameAfter(CAPTURE_ROUND.slice(0, 1)) });
  const middleOf = async (kind: string) => {
    const { x, y, width, height } = (await supplyButton(page, kind).boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  };
  const { y } = await middleOf('tavern');
  await swipe(
    page,
    [290, 280, 250, 150, 20].map((x) => ({ x, y })),
  );
  await expect.poll(() => isInSight(page, '.at-hand [data-kind=tavern]')).toBe(true);
  expect(await ghostOf(page)).toBe('');

  const from = await middleOf('tavern');
  await swipe(page, [from, { x: from.x, y: from.y - 30 }, await pointOf(page, { x: 8, y: 4 })]);
  await expect.poll(() => ghostOf(page)).toBe('i8');
});

test('advice is for the device in use, and a Russian keyboard has the same keys', async () => {
  const page = await visit({ device: PHONE, game: gameAfter(CAPTURE_ROUND.slice(0, 1)) });
  await supplyButton(page, 'bridge').tap();
  await expectText(page, '.advice', 'Tap a square');
  const before = await ghostOf(page);
  await page.getByRole('grid').dispatchEvent('keydown', { key: 'т', code: 'KeyN' });
  await expectText(page, '.advice', 'Enter builds');
  expect(await ghostOf(page)).not.toBe(before);
});

test('plain pieces keep inside their own squares, and the choice is kept', async () => {
  const page = await visit({ device: PHONE, game: gameAfter(CAPTURE_ROUND.slice(0, 12)) });
  const overhanging = async () => {
    const pieces = await page.locator('.piece').evaluateAll((all: SVGGElement[]) =>
      all.map((piece) => {
        const { x, y, width, height } = piece.getBBox();
        return { squares: piece.dataset.squares!, edges: [x, y, x + width, y + height] };
      }),
    );
    expect(pieces).toHaveLength(11);
    return pieces.filter(({ squares, edges }) => {
      const { left, top, width, height } = extentOf(cellsOf(squares));
      const own = [left, top, left + width, top + height].map((edge) => edge * SQUARE);
      return edges.some((edge, side) => (side < 2 ? edge <= own[side]! : edge >= own[side]!));
    });
  };
  expect(await overhanging()).not.toEqual([]);
  await button(page, 'Settings').tap();
  await page.getByRole('switch', { name: 'Plain pieces' }).check();
  await page.reload();
  await page.locator('.piece .plain').first().waitFor();
  expect(await overhanging()).toEqual([]);
});
