/** Firefox and WebKit as Debian packages them, behind the few commands that both can be given. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { launch, type KeyInput } from 'puppeteer-core';
import { vi } from 'vitest';
import type { Cell } from '../../src/lib/cells';
import { findProgram } from './browser';
import { freePort } from './gameServer';
import { SMALL, type Scriptable } from './online';

/** Points are in the window. Clicks and keys are the browser's own input, which a page's script can't imitate. */
export interface Tab extends Scriptable {
  goto(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  point(at: Cell): Promise<unknown>;
  click(at: Cell): Promise<unknown>;
  press(letter: KeyInput): Promise<unknown>;
  close(): Promise<void>;
}

function program(name: string): string {
  const path = findProgram(name);
  if (!path) throw new Error(`${name} is not on PATH. docs/developing/building.md names its package.`);
  return path;
}

async function openFirefox(): Promise<Tab> {
  const executablePath = program('firefox-esr');
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: SMALL.viewport,
    timeout: 100_000,
  });
  const page = await browser.newPage();
  return {
    evaluate: (script, argument) => page.evaluate(script as (argument: unknown) => never, argument),
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    point: ({ x, y }) => page.mouse.move(x, y),
    click: ({ x, y }) => page.mouse.click(x, y),
    press: (letter) => page.keyboard.press(letter),
    close: () => browser.close(),
  };
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, 'exit');
}

/** Returns WebKit's driver on a display of its own, as it has no headless mode. */
async function startWebKitDriver() {
  const [displayProgram, driverProgram] = [program('Xvfb'), program('WebKitWebDriver')];
  const display = spawn(displayProgram, ['-displayfd', '3', '-screen', '0', '1000x760x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const [number] = (await once(display.stdio[3] as Readable, 'data')) as [Buffer];
  const [home, port] = [mkdtempSync(join(tmpdir(), 'cathedral-webkit-')), await freePort()];
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: `:${String(number).trim()}`,
    // Without a graphics card, compositing is most of the work.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const driver = spawn(driverProgram, [`--port=${port}`, '--host=127.0.0.1'], { stdio: 'ignore', env });

  async function command(method: string, path: string, body?: object): Promise<unknown> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: unknown };
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  async function close() {
    await stop(driver);
    await stop(display);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  return { command, close };
}

async function openWebKit(): Promise<Tab> {
  const { command, close } = await startWebKitDriver();
  let session: string;
  try {
    await vi.waitFor(() => command('GET', '/status'), 30_000);
    const { sessionId } = (await command('POST', '/session', { capabilities: {} })) as { sessionId: string };
    session = `/session/${sessionId}`;
  } catch (error) {
    await close();
    throw error;
  }
  const post = (path: string, body: object = {}) => command('POST', session + path, body);
  const act = (type: string, ...actions: object[]) => post('/actions', { actions: [{ type, id: type, actions }] });
  const moveTo = ({ x, y }: Cell) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 });
  return {
    evaluate: (script, argument) =>
      post('/execute/sync', { script: `return (${String(script)})(...arguments)`, args: [argument] }) as never,
    goto: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    point: (at) => act('pointer', moveTo(at)),
    click: (at) => act('pointer', moveTo(at), { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }),
    press: (value) => act('key', { type: 'keyDown', value }, { type: 'keyUp', value }),
    close: () => command('DELETE', session).then(close, close),
  };
}

export const OTHER_BROWSERS = [
  { name: 'Firefox', installed: !!findProgram('firefox-esr'), open: openFirefox },
  { name: 'WebKit', installed: !!findProgram('WebKitWebDriver') && !!findProgram('Xvfb'), open: openWebKit },
];
