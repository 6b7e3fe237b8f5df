import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { DESKTOP, PHONE, useBrowser } from '../support/browser';
import { gameAfter, matchOf, outcomeOf } from '../support/core';
import { mousePlayer, place } from '../support/players';
import { CAPTURE_ROUND } from '../support/rounds';
import { button, expectText, savedGameOf, squaresOf, textOf } from '../support/screen';

const visit = useBrowser();
const linkOf = (moves: string[], rest = '') => `#analysis?v=1&moves=${moves.join('+')}${rest}`;
const lastMove = async (page: Page) => (await squaresOf(page, '.last'))[0];
const movesInAddress = (page: Page) => new URLSearchParams(page.url().split('?')[1]).get('moves');

/** The colour of a PNG at a fraction of its width and height. */
const colourAt = (page: Page, png: Buffer, x: number, y: number) =>
  page.evaluate(
    async (spot) => {
      const image = await createImageBitmap(
        await new Response(Uint8Array.from(atob(spot.png), (byte) => byte.charCodeAt(0))).blob(),
      );
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      pen?.drawImage(image, -Math.round(spot.x * image.width), -Math.round(spot.y * image.height));
      const [red = 0, green = 0] = pen?.getImageData(0, 0, 1, 1).data ?? [];
      return { red, green };
    },
    { png: png.toString('base64'), x, y },
  );

test('a game is stepped through, branched, promoted and pruned, and a reload loses nothing', async () => {
  const moves = CAPTURE_ROUND.slice(0, 4);
  const [opening, third, fourth] = [moves.slice(0, 2).join(' '), moves[2], moves[3]];
  const page = await visit({ route: linkOf(moves, '&engine=off') });
  for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
  expect(await lastMove(page)).toBe(moves[1]);

  await place(mousePlayer(page), outcomeOf(gameAfter(moves.slice(0, 2)), 'j1').built);
  await expect.poll(() => movesInAddress(page)).toBe(`${opening} ${third} (j1) ${fourth}`);
  await page.reload();
  await expectText(page, '.variation [aria-current]', 'tavern j1');
  expect(await lastMove(page)).toBe('j1');

  await button(page, 'More').click();
  await expectAccessible(page);
  await button(page, 'Make this the main line').click();
  await expect.poll(() => movesInAddress(page)).toBe(`${opening} j1 (${third} ${fourth})`);
  await page.locator('.variation .move').first().click({ button: 'right' });
  await button(page, 'Delete from this move on').click();
  await expect.poll(() => movesInAddress(page)).toBe(`${opening} j1`);
  await page.keyboard.press('u');
  await expect.poll(() => lastMove(page)).toBe(third);
});

test('on a phone the engine proves an ending, plays its move, and hands the position to a game', async () => {
  const moves = CAPTURE_ROUND.slice(0, 18);
  const page = await visit({ device: { ...PHONE, colorScheme: 'dark' }, route: linkOf(moves) });
  await expectText(page, '.engine[aria-busy=false] header', 'Light by 6 proven');
  expect(await page.locator('.candidate').getByRole('img', { name: 'Light by 6, proven' }).count()).toBeGreaterThan(0);
  expect(await page.locator('.board .forecast').count()).toBeGreaterThan(5);
  await expectAccessible(page);

  const [best = ''] = await squaresOf(page, '.suggestion');
  await page.locator('.candidate').first().tap();
  await expect.poll(() => lastMove(page)).toBe(best);
  await expectText(page, '.engine[aria-busy=false] header', 'Light by 6 proven');
  await page.getByRole('switch', { name: 'Engine' }).tap();
  await expect.poll(() => page.locator('.board .forecast, .board .suggestion').count()).toBe(0);

  await button(page, 'Back').tap();
  await button(page, 'More').tap();
  await button(page, 'Play on from here').tap();
  await expectAccessible(page);
  await button(page, 'Start').last().tap();
  await expectText(page, '.status', /Your turn/i);
  expect(await savedGameOf(page)).toMatchObject({
    start: matchOf(gameAfter(moves)).position.key.text,
    computer: 'dark',
  });
});

test('a position is shared as a link and as a picture', async () => {
  const device = { ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] };
  const page = await visit({ device, painted: true, route: linkOf(CAPTURE_ROUND.slice(0, 6), '&engine=off') });
  const pieces = await squaresOf(page, '.piece');
  await button(page, 'Share').click();
  await expectAccessible(page);

  const saved = page.waitForEvent('download');
  await button(page, 'Save as a picture').click();
  const png = await readFile(await (await saved).path());
  const [grass, darkRoof] = [await colourAt(page, png, 0.7, 0.3), await colourAt(page, png, 0.37, 0.19)];
  expect(grass.green).toBeGreaterThan(grass.red + 10);
  expect(darkRoof.red).toBeGreaterThan(darkRoof.green + 10);

  const pasted = () => page.evaluate(() => navigator.clipboard.readText());
  await button(page, 'Copy the link: This analysis').click();
  await expect.poll(pasted).toBe(page.url());
  // As over plain HTTP, where a page has no clipboard to write to.
  await page.evaluate(() => Object.assign(navigator.clipboard, { writeText: undefined }));
  await button(page, 'Copy the link: This position').click();
  await expect.poll(pasted).toContain('&from=v1.');
  await page.goto(await pasted());
  await expectText(page, '.status', 'Moves appear here');
  expect(await squaresOf(page, '.piece')).toEqual(pieces);
});

test('a damaged link names the move, and opens as far as it can be read', async () => {
  const page = await visit({ route: linkOf([...CAPTURE_ROUND.slice(0, 2), '<b>a1</b>'], '&engine=off') });
  expect(await textOf(page, 'main')).toContain('Move 3, “<b>a1</b>”');
  await expectAccessible(page);
  await button(page, 'Open what can be read').click();
  await expect.poll(() => lastMove(page)).toBe(CAPTURE_ROUND[1]);
});
