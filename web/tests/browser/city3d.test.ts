import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { cellOf, type Cell } from '../../src/lib/cells';
import { expectAccessible } from '../support/axe';
import { PHONE, useBrowser } from '../support/browser';
import { gameAfter } from '../support/core';
import { keyboardPlayer, place, swipe } from '../support/players';
import { CAPTURE_ROUND } from '../support/rounds';
import { button, expectText, savedGameOf, squaresOf, supplyButton } from '../support/screen';

const visit = useBrowser();
const game = gameAfter(CAPTURE_ROUND.slice(0, 9));

// The tests draw without a graphics card, so each pixel and each frame counts.
const SMALL_WINDOW: BrowserContextOptions = { viewport: { width: 760, height: 460 } };
const THREE = /\/three-[^/]*\.js$/;

const marked = (page: Page, mark: string) => squaresOf(page, `.city ${mark}`);
const turnsPlayed = async (page: Page) => (await savedGameOf(page)).rounds.flat().slice(9);

async function switchOn(page: Page) {
  await button(page, '3D').click();
  await page.locator('.city3d svg.city').waitFor();
}

/** Where the browser has drawn the middle of a square. This owes nothing to the ray casting that is under test. */
function seenAt(page: Page, square: string): Promise<Cell> {
  return page.evaluate(async ({ x, y }) => {
    await new Promise(requestAnimationFrame);
    const probe = document.createElementNS('http://www.w3.org/2000/svg', 'path');
    probe.setAttribute('d', `M${x * 100 + 50},${y * 100 + 50}h1v1z`);
    document.querySelector('svg.city')?.append(probe);
    const { left, top } = probe.getBoundingClientRect();
    probe.remove();
    return { x: left, y: top };
  }, cellOf(square));
}

async function drag(page: Page, square: string, right: number, which: 'left' | 'right') {
  const { x, y } = await seenAt(page, square);
  await page.mouse.move(x, y);
  await page.mouse.down({ button: which });
  await page.mouse.move(x + right, y);
  await page.mouse.up({ button: which });
}

/** How many pixels of the canvas are the colour of Dark's wood. */
async function darkWoodInSight(page: Page) {
  // The tip covers part of the city, and could go between two pictures.
  await page.getByText('drag to look round').evaluateAll((tips) => tips.forEach(({ style }) => (style.opacity = '0')));
  const picture = (await page.locator('canvas').screenshot()).toString('base64');
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context?.drawImage(image, 0, 0);
    const data = context?.getImageData(0, 0, image.width, image.height).data ?? [];
    let darkWood = 0;
    for (let at = 0; at < data.length; at += 4) {
      const [red = 0, green = 0] = data.slice(at, at + 2);
      if (red < 160 && red > 1.4 * green) darkWood++;
    }
    return darkWood;
  }, picture);
}

test('three.js arrives with the switch, and a mouse orbits the city and builds in it', async () => {
  const page = await visit({ device: SMALL_WINDOW, painted: true, game });
  const fetched = () => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(await fetched()).not.toContainEqual(expect.stringMatching(THREE));
  await switchOn(page);
  expect(await fetched()).toContainEqual(expect.stringMatching(THREE));

  await drag(page, 'd4', 180, 'left');
  const [a1, j1] = [await seenAt(page, 'a1'), await seenAt(page, 'j1')];
  expect(a1.y - j1.y).toBeGreaterThan(100);
  expect(await marked(page, '.asked')).toEqual([]);

  await supplyButton(page, 'bridge').click();
  await drag(page, 'i7', 30, 'right');
  expect(await marked(page, '.ghost')).toEqual(['h7,i7,j7']);
  const { x, y } = await seenAt(page, 'i7');
  await page.mouse.click(x, y, { button: 'right' });
  expect(await marked(page, '.ghost')).toEqual(['i6,i7,i8']);
  expect(await turnsPlayed(page)).toEqual([]);
  await page.mouse.click(x, y);
  expect(await turnsPlayed(page)).toEqual(['i6,i7,i8']);

  const withBridge = await darkWoodInSight(page);
  await page.keyboard.press('u');
  expect(withBridge - (await darkWoodInSight(page))).toBeGreaterThan(300);

  await button(page, '3D').click();
  expect(await squaresOf(page, '.piece')).toHaveLength(9);
  expect(await page.locator('canvas, [role="alert"]:has(button)').count()).toBe(0);
});

test('on a phone two fingers move the view and never build, and one finger plays from any side', async () => {
  const page = await visit({ device: PHONE, game });
  await switchOn(page);
  await expectAccessible(page);
  await supplyButton(page, 'tavern').tap();
  await expect.poll(() => marked(page, '.ghost')).toHaveLength(1);
  const ghost = await seenAt(page, (await marked(page, '.ghost')).join());
  const squareWidth = async () => (await seenAt(page, 'f5')).x - (await seenAt(page, 'e5')).x;
  const whole = await squareWidth();

  // The first finger rests on the ghost, where alone it would have built.
  const devtools = await page.context().newCDPSession(page);
  const fingers = (apart: number) => [ghost, { x: ghost.x + apart, y: ghost.y }].map((at, id) => ({ ...at, id }));
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(30) });
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(60) });
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(squareWidth).toBeGreaterThan(1.5 * whole);
  expect(await turnsPlayed(page)).toEqual([]);

  await button(page, 'Reset the view').tap();
  await button(page, 'Turn the view left').tap();
  await button(page, 'Turn the view left').tap();
  // East is now nearest, so the piece rides to the west of the finger.
  await swipe(page, [await seenAt(page, 'j1'), await seenAt(page, 'j7')]);
  await expect.poll(() => marked(page, '.ghost')).toEqual(['h7']);
  const { x, y } = await seenAt(page, 'h7');
  await page.touchscreen.tap(x, y - 0.6 * whole);
  await expect.poll(() => turnsPlayed(page)).toEqual(['h7']);
});

test('on a phone the first tap on a building that was just picked up only moves it', async () => {
  const page = await visit({ device: PHONE, game: gameAfter(['b1,b2,a3,b3,c3,b4']) });
  await switchOn(page);
  await supplyButton(page, 'bridge').tap();
  await expect.poll(() => marked(page, '.ghost')).toEqual(['d6,e6,f6']);
  const { x, y } = await seenAt(page, 'f6');
  await page.touchscreen.tap(x, y);
  await expect.poll(() => marked(page, '.ghost')).toEqual(['e6,f6,g6']);
  await page.touchscreen.tap(x, y);
  await expect.poll(() => marked(page, '.last')).toEqual(['e6,f6,g6']);
});

test('the arrows follow the screen, an idle city draws nothing, and a lost context falls back', async () => {
  const page = await visit({ device: SMALL_WINDOW, game });
  await switchOn(page);
  for (let step = 0; step < 2; step++) await button(page, 'Turn the view right').press('Enter');
  await page.keyboard.press('e');
  const ghostAt = async () => seenAt(page, (await marked(page, '.ghost')).join().split(',')[0] ?? '');
  const before = await ghostAt();
  await page.keyboard.press('ArrowRight');
  const after = await ghostAt();
  expect(after.x - before.x).toBeGreaterThan(15);
  expect(after.y).toBeCloseTo(before.y, 0);

  const framesAskedFor = await page.evaluate(async () => {
    const request = window.requestAnimationFrame.bind(window);
    let count = 0;
    window.requestAnimationFrame = (callback) => (count++, request(callback));
    for (let frame = 0; frame < 5; frame++) await new Promise(request);
    return count;
  });
  expect(framesAskedFor).toBe(0);

  await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
  });
  await expectText(page, '.notice', 'The graphics card stopped drawing the 3D city.');
  expect(await squaresOf(page, '.piece')).toHaveLength(9);
});

test('without WebGL the flat board stays, with the reason, and three.js is not fetched', async () => {
  const before = () => void (HTMLCanvasElement.prototype.getContext = () => null);
  const page = await visit({ device: SMALL_WINDOW, game, before });
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await button(page, '3D').click();
  await expectText(page, '.notice', 'The 3D city needs WebGL 2');
  expect(await button(page, '3D').getAttribute('aria-pressed')).toBe('false');
  await button(page, 'Dismiss').click();

  const cells = [cellOf('i7')];
  await place(keyboardPlayer(page), { kind: 'tavern', move: 'i7', cells });
  expect(await turnsPlayed(page)).toEqual(['i7']);
  expect(requests).not.toContainEqual(expect.stringMatching(THREE));
});

test('a download that is cut short leaves the flat board, with the reason', async () => {
  const page = await visit({ device: SMALL_WINDOW, game });
  await page.route(THREE, (route) => route.fulfill({ contentType: 'text/javascript', body: 'export {' }));
  await button(page, '3D').click();
  await expectText(page, '.notice', 'The 3D city could not be downloaded.');
  expect(await squaresOf(page, '.piece')).toHaveLength(9);
});
