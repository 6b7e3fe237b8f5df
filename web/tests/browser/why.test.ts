import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { cellOf } from '../../src/lib/cells';
import { expectAccessible } from '../support/axe';
import { PHONE, useBrowser } from '../support/browser';
import { gameAfter } from '../support/core';
import { mousePlayer, touchPlayer } from '../support/players';
import { BEFORE_DOUBLE_CAPTURE } from '../support/rounds';
import { button, expectText, pointOf, squaresOf } from '../support/screen';

const visit = useBrowser();

/** Dark's corner at a10 leaks, Light's at j10 has a gap, and two of Light's taverns protect b1. */
const QUESTIONS = 'g2,g3,f4,g4,h4,g5 a9,b9 h8,i8,j8 c10 a1 a2,b2,c2 c1 d1,d2'.split(' ');

async function pointAt(page: Page, square: string) {
  const { x, y } = await pointOf(page, cellOf(square));
  await page.mouse.move(x, y);
}

test('pointing at open ground shows the corner, the gap or the two pieces that keep it open', async () => {
  const page = await visit({ game: gameAfter(QUESTIONS) });
  await button(page, 'Why?').click();
  await pointAt(page, 'a10');
  await expectText(page, '.why', 'leaks through the corner between b10 and c9');
  expect(await squaresOf(page, '.leak')).toEqual(['c9,b10']);
  await pointAt(page, 'j10');
  await expectText(page, '.why', 'leaks through the gap at h9 and h10');
  expect(await squaresOf(page, '.gap')).toEqual(['h9,h10']);
  await pointAt(page, 'b1');
  await expectText(page, '.why', 'two foreign pieces keep an area open');
  expect(await squaresOf(page, '.protector')).toEqual(['a1', 'c1']);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  expect(await page.locator('.why').count()).toBe(0);
});

test('a tap with nothing in hand asks why', async () => {
  const page = await visit({ device: PHONE, game: gameAfter(QUESTIONS) });
  await touchPlayer(page).take('g3');
  await expectText(page, '.why', 'g3 is part of the cathedral');
  await button(page, 'Close the answer').tap();
  await expectText(page, '.status', 'Light’s turn');
});

test('the coach marks what can be captured, once it is switched on', async () => {
  const page = await visit({ game: gameAfter(BEFORE_DOUBLE_CAPTURE) });
  expect(await squaresOf(page, '.endangered')).toEqual([]);
  await mousePlayer(page).press('Settings');
  await page.getByLabel(/Coach/).check();
  await button(page, 'Done').click();
  await expect.poll(() => squaresOf(page, '.endangered')).toContain('a8,a9,a10');
});
