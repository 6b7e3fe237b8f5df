import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { LAZY_SCREENS } from '../../src/app/routes';
import { isOnDemand, successors } from '../../src/lib/offline/onDemand';
import { secondTab, useBrowser } from '../support/browser';
import { gameAfter } from '../support/core';
import { CAPTURE_ROUND } from '../support/rounds';
import { button, expectText, squaresOf } from '../support/screen';

const FIRST_LOAD_BYTES = 600_000;

const folder = mkdtempSync(join(tmpdir(), 'cathedral-host-'));
const host = { reachable: true, sent: new Set<string>() };
const device = { viewport: { width: 760, height: 460 }, serviceWorkers: 'allow' } as const;

const visit = useBrowser({
  folder,
  intercept(request, _, next) {
    if (!host.reachable) return void request.socket.destroy();
    host.sent.add(/^\/games\/cathedral\/([^?]*)/.exec(request.url ?? '')?.[1] || 'index.html');
    next();
  },
});

/** A later release renames every script and removes the old ones, as a real one would. */
function publish(release = '') {
  rmSync(join(folder, 'assets'), { recursive: true, force: true });
  cpSync('dist', folder, { recursive: true });
  if (!release) return;
  const scripts = readdirSync('dist/assets').filter((name) => name.endsWith('.js'));
  const renamed = (text: string) =>
    scripts.reduce((changed, name) => changed.replaceAll(name, name.replace(/[\w-]{8}\.js$/, `${release}.js`)), text);
  for (const path of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join('dist', path), 'utf8').replace(
      /"revision":"(?=\w+","url":"index.html")/,
      `$&${release}`,
    );
    rmSync(join(folder, path));
    writeFileSync(join(folder, renamed(path)), renamed(text));
  }
}

const runs = (page: Page, release: string) =>
  page.locator(`script[src$="${release}.js"]`).waitFor({ state: 'attached' });

async function waitForCopy(page: Page) {
  await button(page, /^Settings/).click();
  await expectText(page, 'dialog [role=status]', /^Ready/);
  await button(page, 'Done').click();
  await waitForFiles(page);
}

async function waitForFiles(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  for (const path of host.sent) if (isOnDemand(path)) await expect.poll(() => isStored(page, path)).toBe(true);
}

const sentFiles = () => [...host.sent].map((path) => readFileSync(join(folder, path)));
const sentBytes = () => sentFiles().reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);
const holdsThree = (file: Buffer) => file.includes('WebGLRenderer');

/** The service worker stores a file only after it has passed it on. */
const isStored = (page: Page, path: string) =>
  page.evaluate(async (url) => !!(await caches.match(url, { ignoreVary: true })), path);

async function disconnect(page: Page) {
  host.reachable = false;
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

beforeEach(() => {
  publish();
  host.reachable = true;
  host.sent.clear();
});

afterAll(() => rmSync(folder, { recursive: true }));

test('the first visit fetches under 600 KB and no 3D, book or online play, and after it every other screen works offline', async () => {
  const page = await visit({ device, tolerated: /Failed to load resource/ });
  await waitForCopy(page);
  const browser = await page.context().newCDPSession(page);
  const { errors, data = '' } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ start_url: './', display: 'standalone' });

  const files = sentFiles();
  expect(files.filter(holdsThree)).toHaveLength(0);
  expect(files.filter((file) => file.includes('api/socket'))).toHaveLength(0);
  expect(files.filter((file) => file.indexOf('cathedral book 1') === 0)).toHaveLength(0);
  console.log(`The first load is ${sentBytes()} bytes, gzipped.`);
  expect(sentBytes()).toBeLessThan(FIRST_LOAD_BYTES);

  await disconnect(page);
  await page.reload();
  await button(page, 'Play the computer').click();
  await expectText(page, '.status li', 'Light: cathedral');
  for (const name of LAZY_SCREENS.keys()) {
    await page.goto(page.url().replace(/#.*/, '#menu'));
    await expect.poll(() => page.title()).toBe('Cathedral');
    await page.goto(page.url().replace(/#.*/, `#${name}`));
    await page.locator('main:not(.start)').waitFor({ state: 'attached' });
    if (name === 'online') await expectText(page, 'main', /Online play did not load.*cathedral serve/i);
    else if (name === 'openings') await expectText(page, 'main', /did not load/i);
    else expect(await page.title()).not.toMatch('did not load');
  }
});

test('the 3D city and the openings work offline once they have been opened', async () => {
  const page = await visit({ device: { ...device, viewport: { width: 480, height: 640 } }, game: gameAfter([]) });
  await waitForCopy(page);
  await button(page, '3D').click();
  await page.locator('canvas').waitFor();
  expect(sentFiles().filter(holdsThree)).toHaveLength(1);

  const game = page.url();
  await page.goto(game.replace(/#.*/, '#openings'));
  await expectText(page, '.summary', /is \+\d\.\d ± /);
  await waitForFiles(page);

  await disconnect(page);
  await page.reload();
  await expectText(page, '.summary', /is \+\d\.\d ± /);
  await page.goto(game);
  await page.locator('canvas').waitFor();
});

test('a first visit in Russian fetches that language alone, under 600 KB, and it works offline after an update', async () => {
  const page = await visit({ device: { ...device, locale: 'ru-RU' } });
  await button(page, /^Настройки/).click();
  await expectText(page, 'dialog [role=status]', /^Готово/);
  await waitForFiles(page);
  expect(new Set([...host.sent].flatMap((path) => /_messages-(\w+)/.exec(path)?.[1] ?? []))).toEqual(new Set(['ru']));
  console.log(`The first load in Russian is ${sentBytes()} bytes, gzipped.`);
  expect(sentBytes()).toBeLessThan(FIRST_LOAD_BYTES);

  await page.reload();
  await button(page, /^Настройки/).click();
  await page.keyboard.press('Escape');
  publish('release2');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await button(page, 'Обновить').waitFor();
  await disconnect(page);
  await button(page, 'Обновить').click();
  await runs(page, 'release2');
  await button(page, /^Настройки/).waitFor();
});

test('an update brings the new copy of each file that was kept, and English if no language was', () => {
  const offered = ['three-a-b_c-d1.js', 'book-22222222.bin', '_messages-de-33333333.js', '_messages-en-44444444.js'];
  expect(successors(['assets/three-0000-000.js'], offered)).toEqual([offered[0], offered[3]]);
  expect(successors(['assets/_messages-de-00000000.js'], offered)).toEqual([offered[2]]);
});

test('a new version waits for other tabs, which go on working, and then takes over with the game intact', async () => {
  const playing = await visit({ device, game: gameAfter(CAPTURE_ROUND.slice(0, 3)) });
  await waitForCopy(playing);
  publish('release2');

  const tab = await secondTab(playing);
  await button(tab, 'Menu').click();
  await button(tab, 'Update').click();
  await expectText(tab, '.proposal', 'Close Cathedral’s other tabs first');
  await button(playing, 'Menu').click();
  await button(playing, /^My games/).click();
  await expectText(playing, 'li h3', 'In round 1 of 2');

  await playing.close();
  // A closed page keeps its lock for a moment.
  await expect.poll(() => tab.evaluate(async () => (await navigator.locks.query()).held)).toHaveLength(1);
  await button(tab, 'Update').click();
  await runs(tab, 'release2');
  await button(tab, /^Continue your match/).click();
  await expect.poll(() => squaresOf(tab, '.piece')).toHaveLength(3);

  // A page that nobody has touched needs no asking.
  publish('release3');
  await tab.reload();
  await runs(tab, 'release3');
  await expect.poll(() => squaresOf(tab, '.piece')).toHaveLength(3);
});
