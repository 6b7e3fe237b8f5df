import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { preview, type Connect, type PreviewServer, type ProxyOptions } from 'vite';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import type { SavedGame } from '../../src/model/games/savedGame';
import { entryFormat, entryOf, keyOf } from '../../src/model/games/entry';
import { core, matchOf } from './core';

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1440, height: 900 } };
export const PHONE: BrowserContextOptions = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const ANIMATED: BrowserContextOptions = { ...DESKTOP, reducedMotion: 'no-preference' };

export const stored = (data: unknown, version = 1) => JSON.stringify({ version, data });

/** What storage holds for those games, the last of them the newest. */
export function storedGames(...games: SavedGame[]): Record<string, string> {
  const start = Date.now() - games.length * 60_000;
  return Object.fromEntries(
    games.map((game, index) => [
      keyOf(game.id),
      stored(entryOf(game, matchOf(game), start + index * 60_000), entryFormat(core).version),
    ]),
  );
}

/** A name for this computer under which a page is no secure context, like one from a friend's. */
export const LAN_NAME = 'cathedral.test';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-proxy-server',
  `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`,
];

/** At least as strict as the one that `cathedral serve` sends. */
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:";

/** The headless shell comes first, as it opens a page in a fraction of the time. */
const BROWSERS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** The first of those programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

function findChromium(): string {
  const found = process.env.CHROMIUM || findProgram(...BROWSERS);
  if (!found) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.');
  return found;
}

/** Without a graphics card, painting the city is a third of a test's work. Layout, text and input stay as they are. */
function leaveArtUnpainted() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('path { fill: none !important; stroke: none !important } body { background-image: none }');
  document.adoptedStyleSheets = [sheet];
}

/** A new game's id, and so the computer's play, comes from `Math.random`. */
function seedRandom(seed: number) {
  // The window's name counts its loads, so that a reload doesn't deal the same ids again.
  window.name += '.';
  let state = seed * 1000 + window.name.length;
  Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/**
 * The app tells a double tap or a doubled key from two choices by the time between them. A test chooses at the
 * machine's speed, so each of its presses is stamped a second later than it came.
 */
function spaceOutPresses() {
  let presses = 0;
  const stamp = (event: Event) =>
    Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + 1000 * presses });
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => presses++, true);
  for (const type of ['pointerdown', 'pointerup', 'keydown']) addEventListener(type, stamp, true);
}

export interface Visit {
  /** It asks for reduced motion, unless it says otherwise. */
  device?: BrowserContextOptions;
  /** For a test that looks at pixels. */
  painted?: boolean;
  /** Presses keep their own times, for a test that sets them with `timedInput`. */
  timed?: boolean;
  /** Opens straight into this game. */
  game?: SavedGame;
  /** Opens at this address, such as `#learn`. */
  route?: string;
  storage?: Record<string, string>;
  /** Decides the page's random numbers. */
  seed?: number;
  /** The page's date, which stands still while its timers run. */
  date?: Date;
  /** Runs in the page before the app does. */
  before?: () => void;
  /** Where the app is, in place of this file's static host. */
  address?: string;
  /** The console's errors that are part of the test, such as failures to connect. */
  tolerated?: RegExp;
}

export interface Hosting {
  /** In place of dist. */
  folder?: string;
  /** Sees each request before the server does. */
  intercept?: Connect.NextHandleFunction;
  /** Passes the game server's requests on. */
  api?: () => ProxyOptions;
}

/** Serves the built app under a sub-path for this file's tests. Returns the way to its address. */
export function useHost({ folder = 'dist', intercept, api }: Hosting = {}): () => string {
  let server: PreviewServer;

  beforeAll(async () => {
    if (!existsSync('dist/index.html')) throw new Error('Run `npm run build` first: the tests use the built app.');
    server = await preview({
      configFile: false,
      logLevel: 'silent',
      base: '/games/cathedral/',
      build: { outDir: folder },
      plugins: intercept
        ? [{ name: 'intercept', configurePreviewServer: ({ middlewares }) => void middlewares.use(intercept) }]
        : [],
      preview: {
        host: '127.0.0.1',
        port: 0,
        headers: { 'Content-Security-Policy': POLICY },
        proxy: api && { '^/games/cathedral/(api/|healthz)': api() },
      },
    });
  });

  afterAll(() => server?.close());

  return () => server.resolvedUrls?.local[0] ?? '';
}

/** Opens the hosted app in Chromium for this file's tests, which fail on any error in the page. */
export function useBrowser(hosting: Hosting = {}): (visit?: Visit) => Promise<Page> {
  const hostAddress = useHost(hosting);
  let browser: Browser;
  const errors: string[] = [];

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  });

  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });

  afterAll(() => browser?.close());

  return async (visit = {}) => {
    const { device = DESKTOP, game, route = game ? `#game?id=${game.id}` : '', storage = {}, before } = visit;
    const { address = hostAddress(), tolerated, painted, seed = 1, date } = visit;
    const items = Object.entries(game ? { ...storage, ...storedGames(game) } : storage);
    const context = await browser.newContext({ serviceWorkers: 'block', reducedMotion: 'reduce', ...device });
    context.setDefaultTimeout(20_000);
    context.on('weberror', (error) => errors.push(String(error.error())));
    context.on('console', (message) => {
      if (message.type() === 'error' && !tolerated?.test(message.text())) errors.push(message.text());
    });
    context.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(address) && !url.startsWith('blob:')) errors.push(`Asked for ${url}`);
    });
    await context.addInitScript(seedRandom, seed);
    if (date) await context.clock.setFixedTime(date);
    if (!painted) await context.addInitScript(leaveArtUnpainted);
    if (!visit.timed) await context.addInitScript(spaceOutPresses);
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    // Playwright's `storageState` opens a page of its own for this, and can lose the end of a long list.
    const seeding = await page.addInitScript((all) => all.forEach((item) => localStorage.setItem(...item)), items);
    await page.goto(address + route);
    await seeding.dispose();
    await page.locator('main').waitFor();
    // A font that arrives later would move things.
    await page.evaluate(async () => void (await document.fonts.ready));
    return page;
  };
}

/** Opens the page's address in a second tab of the same browser. */
export async function secondTab(page: Page): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await tab.locator('main').waitFor();
  return tab;
}
