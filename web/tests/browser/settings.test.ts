import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { nameSquares, shifted } from '../../src/lib/cells';
import { KNOCKS } from '../../src/lib/sound/knocks';
import { expectAccessible } from '../support/axe';
import { ANIMATED, DESKTOP, PHONE, useBrowser } from '../support/browser';
import { gameAfter, outcomeOf } from '../support/core';
import { mousePlayer, place } from '../support/players';
import { CAPTURE_ROUND } from '../support/rounds';
import { button, expectText, squaresOf } from '../support/screen';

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
  await expectText(page, 'body', 'Cathedral…');
  expect(await lookOf(page)).toEqual(LIGHT);
});

test('each event has its sound and a building drops, until sound and motion are turned off', async () => {
  const turn = (index: number) => outcomeOf(gameAfter(CAPTURE_ROUND.slice(0, index)), CAPTURE_ROUND[index] ?? '');
  const capture = CAPTURE_ROUND.findIndex((_, index) => turn(index).captured.length > 0);
  const page = await visit({
    device: ANIMATED,
    game: gameAfter(CAPTURE_ROUND.slice(0, capture - 1)),
    before: () => {
      const { tones } = Object.assign(window, { tones: [] as number[] });
      window.OscillatorNode = class extends OscillatorNode {
        override start(when?: number) {
          tones.push(Math.round(this.frequency.value));
          super.start(when);
        }
      };
    },
  });
  /** The sounds since the last call. */
  async function heard() {
    const tones = await page.evaluate<number[]>('tones.splice(0)');
    return Object.entries(KNOCKS)
      .filter(([, knocks]) => knocks.every(({ hertz }) => tones.includes(Math.round(hertz))))
      .map(([sound]) => sound);
  }
  const landing = () => page.locator('.landing').evaluate((piece) => getComputedStyle(piece).animationName);
  const build = (index: number) => place(mousePlayer(page), turn(index).built);

  await build(capture - 1);
  expect(await heard()).toEqual(['place', 'claim']);
  const clashing = shifted(turn(capture).built.cells, -1, 0);
  await place(mousePlayer(page), { ...turn(capture).built, cells: clashing, move: nameSquares(clashing) });
  expect(await heard()).toEqual(['refusal']);
  await page.keyboard.press('Escape');
  await build(capture);
  expect(await heard()).toEqual(['place', 'capture']);
  expect(await landing()).toMatch('land');
  await button(page, 'Resign').click();
  await button(page, 'Resign the match').click();
  expect(await heard()).toContain('end');
  await button(page, 'Close').click();
  await button(page, 'Undo').click();

  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Sound' }).uncheck();
  await page.getByRole('switch', { name: 'Reduce motion' }).check();
  await button(page, 'Done').click();
  await build(capture + 1);
  expect(await squaresOf(page, '.last')).toEqual([CAPTURE_ROUND[capture + 1]]);
  expect([await heard(), await landing()]).toEqual([[], 'none']);
});

test('the system’s wish for less motion is followed, and the browser’s offer to install is passed on', async () => {
  const page = await visit({ device: { ...DESKTOP, reducedMotion: 'reduce' } });
  await button(page, /^Settings/).click();
  expect(await page.getByRole('dialog').evaluate((dialog) => getComputedStyle(dialog).animationName)).toBe('none');
  expect(await page.getByRole('switch', { name: 'Reduce motion' }).isChecked()).toBe(true);

  // The tests’ private windows get no offer.
  await page.evaluate(() => {
    const prompt = () => (document.title = 'Prompted');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').click();
  expect(await page.title()).toBe('Prompted');
});
