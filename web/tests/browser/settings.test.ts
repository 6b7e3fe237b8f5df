import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { DESKTOP, PHONE, useBrowser } from '../support/browser';
import { gameAfter, outcomeOf } from '../support/core';
import { mousePlayer, place } from '../support/players';
import { CAPTURE_ROUND } from '../support/rounds';
import { button, expectText } from '../support/screen';

const visit = useBrowser();

const LIGHT = { scheme: 'light', frame: '#ece2cb' };
const DARK = { scheme: 'dark', frame: '#141d1c' };

const lookOf = (page: Page) =>
  page.evaluate(() => ({
    scheme: getComputedStyle(document.documentElement).colorScheme,
    frame: document.querySelector('meta[name=theme-color]')?.getAttribute('content'),
  }));

test('the theme follows the system until one is chosen, which then shows before the app has loaded', async () => {
  const page = await visit({ device: PHONE });
  for (const look of [LIGHT, DARK]) {
    await page.emulateMedia({ colorScheme: look === DARK ? 'dark' : 'light' });
    await expect.poll(() => lookOf(page)).toEqual(look);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.viewport?.height);
    await expectAccessible(page);
    for (const dialog of ['Options', 'Settings']) {
      await button(page, dialog).tap();
      await expectAccessible(page);
      await button(page, 'Close').tap();
    }
  }

  await button(page, 'Settings').tap();
  await page.getByLabel('Light', { exact: true }).tap();
  await expect.poll(() => lookOf(page)).toEqual(LIGHT);
  await page.route('**/assets/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.reload();
  await expectText(page, 'body', 'Loading Cathedral');
  expect((await lookOf(page)).scheme).toBe('light');
});

test('a building lands with a knock and a drop, until sound and motion are turned off', async () => {
  const page = await visit({
    game: gameAfter(CAPTURE_ROUND.slice(0, 2)),
    before: () => {
      const counts = Object.assign(window, { tones: 0 });
      window.OscillatorNode = class extends OscillatorNode {
        override start(when?: number) {
          counts.tones++;
          super.start(when);
        }
      };
    },
  });
  const tones = () => page.evaluate<number>('tones');
  const landing = () => page.locator('.landing').evaluate((piece) => getComputedStyle(piece).animationName);
  const build = (index: number) =>
    place(mousePlayer(page), outcomeOf(gameAfter(CAPTURE_ROUND.slice(0, index)), CAPTURE_ROUND[index] ?? '').built);

  expect(await tones()).toBe(0);
  await build(2);
  await expect.poll(tones).toBeGreaterThan(0);
  expect(await landing()).toMatch('land');
  const heard = await tones();

  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Sound' }).uncheck();
  await page.getByRole('switch', { name: 'Reduce motion' }).check();
  await button(page, 'Done').click();
  await build(3);
  await expect.poll(() => page.locator('.piece').count()).toBe(4);
  expect([await tones(), await landing()]).toEqual([heard, 'none']);
});

test('the system’s wish for less motion is followed, and the browser’s offer to install is passed on', async () => {
  const page = await visit({ device: { ...DESKTOP, reducedMotion: 'reduce' } });
  await button(page, /^Settings/).click();
  expect(await page.getByRole('dialog').evaluate((dialog) => getComputedStyle(dialog).animationName)).toBe('none');
  expect(await page.getByRole('switch', { name: 'Reduce motion' }).isChecked()).toBe(true);

  // A headless browser makes no offer of its own.
  await page.evaluate(() => {
    const prompt = () => (document.title = 'Prompted');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').click();
  expect(await page.title()).toBe('Prompted');
});
