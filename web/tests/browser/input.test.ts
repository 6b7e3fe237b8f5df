import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { cellOf, cellsOf, extentOf, shapeKey } from '../../src/lib/cells';
import { ANIMATED, PHONE, useBrowser } from '../support/browser';
import { gameAfter } from '../support/core';
import { swipe } from '../support/players';
import { CAPTURE_ROUND } from '../support/rounds';
import { expectText, ghostOf, pointOf, squaresOf, supplyButton } from '../support/screen';

const visit = useBrowser();
const game = gameAfter(CAPTURE_ROUND.slice(0, 9));

async function middleOfSupply(page: Page, kind: string) {
  const box = await supplyButton(page, kind).boundingBox();
  if (!box) throw new Error(`The ${kind} is not in sight.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function moveTo(page: Page, square: string) {
  const { x, y } = await pointOf(page, cellOf(square));
  await page.mouse.move(x, y, { steps: 2 });
}

test('a mouse drags a building from the supply, turns it with the wheel and drops it', async () => {
  const page = await visit({ device: ANIMATED, game });
  await supplyButton(page, 'bridge').hover();
  await page.mouse.down();
  await moveTo(page, 'i7');
  expect(await ghostOf(page)).toBe('h7,i7,j7');
  await page.mouse.wheel(0, 100);
  await expect.poll(() => ghostOf(page)).toBe('i6,i7,i8');
  await page.mouse.up();
  expect(await squaresOf(page, '.last')).toEqual(['i6,i7,i8']);

  await supplyButton(page, 'tavern').hover();
  await page.mouse.down();
  await moveTo(page, 'f6');
  await page.mouse.move(1400, 450);
  await page.mouse.up();
  expect(await ghostOf(page)).toBe('');
  expect(await squaresOf(page, '.last')).toEqual(['i6,i7,i8']);
});

test('a refused move says why, and the building stays in hand', async () => {
  const page = await visit({ device: ANIMATED, game });
  await supplyButton(page, 'tavern').click();
  for (const [square, reason] of [
    ['b5', 'b5 is occupied by the cathedral'],
    ['a1', "a1 is Light's territory"],
  ] as const) {
    await moveTo(page, square);
    await page.mouse.down();
    await page.mouse.up();
    await expectText(page, '.advice', reason);
    expect(await squaresOf(page, '.ghost:not(.legal)')).toEqual([square]);
  }
  expect(await squaresOf(page, '.piece')).toHaveLength(9);
});

test('on a phone the building rides above the finger, and only a tap on it builds', async () => {
  const page = await visit({ device: PHONE, game });
  const finger = cellOf('i4');
  await swipe(page, [await middleOfSupply(page, 'square'), await pointOf(page, finger)], async () => {
    await expect.poll(() => ghostOf(page)).toBe('i6,j6,i7,j7');
  });
  const { top, height } = extentOf(cellsOf(await ghostOf(page)));
  expect(top + height).toBeLessThan(finger.y);
  expect(await squaresOf(page, '.piece')).toHaveLength(9);

  const { x, y } = await pointOf(page, cellOf('f7'));
  await page.touchscreen.tap(x, y);
  await expect.poll(() => ghostOf(page)).toBe('f6,g6,f7,g7');
  expect(await squaresOf(page, '.piece')).toHaveLength(9);
  await page.touchscreen.tap(x, y);
  await expect.poll(() => squaresOf(page, '.last')).toEqual(['f6,g6,f7,g7']);
});

test('on a phone everything is in sight at once, and a second tap in the supply turns', async () => {
  const page = await visit({ device: PHONE, game });
  const parts = await page.locator('h1, .supply, .board, .status h2, .actions').all();
  expect(parts).toHaveLength(6);
  for (const part of parts) {
    const { x = NaN, y = NaN, width = 0, height = 0 } = (await part.boundingBox()) ?? {};
    expect(x >= 0 && y >= 0 && x + width <= 360 && y + height <= 740).toBe(true);
  }

  await supplyButton(page, 'bridge').tap();
  await supplyButton(page, 'bridge').tap();
  await expect.poll(async () => shapeKey(cellsOf(await ghostOf(page)))).toBe(shapeKey(cellsOf('a1,a2,a3')));
});
