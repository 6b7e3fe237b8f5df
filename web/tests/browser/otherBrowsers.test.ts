import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { cellsOf, extentOf, shapeKey } from '../../src/lib/cells';
import { useHost } from '../support/browser';
import { gameAfter, outcomeOf } from '../support/core';
import { GameServer } from '../support/gameServer';
import { askServer } from '../support/online';
import { OTHER_BROWSERS, type Tab } from '../support/otherBrowsers';
import { BEFORE_DOUBLE_CAPTURE, WALLING_OFF } from '../support/rounds';

const server = new GameServer();
const address = useHost({ api: server.proxy });

const MOVES = [...BEFORE_DOUBLE_CAPTURE, WALLING_OFF];
const AFTER_CAPTURES = [WALLING_OFF, 'b8,c8,c9,d9,d10'];

describe.for(OTHER_BROWSERS)('$name', ({ installed, open }) => {
  if (!installed && process.env.CI !== 'true') return void test.skip('it is not installed');
  let tab: Tab;

  beforeAll(async () => void (tab = await open()), 120_000);
  afterAll(() => tab?.close());
  afterEach(async () => {
    expect(await tab.evaluate(() => sessionStorage.getItem('errors'), null)).toBeNull();
  });

  const textOf = (selector: string) =>
    tab.evaluate(
      (wanted) =>
        [...document.querySelectorAll(wanted)]
          .map(({ textContent }) => textContent)
          .join(' ')
          .replace(/\s+/g, ' '),
      selector,
    );
  const expectText = (selector: string, text: string | RegExp) => expect.poll(() => textOf(selector)).toMatch(text);
  const squaresOf = (selector: string) =>
    tab.evaluate(
      (wanted) =>
        [...document.querySelectorAll<SVGElement>(`.board ${wanted}`)]
          .map(({ dataset }) => dataset.squares ?? '')
          .sort(),
      selector,
    );
  const ghost = async () => (await squaresOf('.ghost')).join();

  /** Waits for the app, and notes its errors from then on. */
  async function loaded() {
    await expectText('main', /\w/);
    await tab.evaluate(async () => {
      const note = (error: unknown) => sessionStorage.setItem('errors', String(error));
      addEventListener('error', ({ message }) => note(message));
      addEventListener('unhandledrejection', ({ reason }) => note(reason));
      await document.fonts.ready;
    }, null);
  }

  async function start() {
    await tab.goto('about:blank');
    await tab.goto(address());
    await loaded();
  }

  /** Clicks what matches and starts with that text, once nothing covers it. */
  async function click(text: string, selector = 'button:enabled, a, label') {
    const find = () =>
      tab.evaluate(
        (wanted) => {
          for (const control of document.querySelectorAll(wanted.selector)) {
            if (!control.textContent.trim().startsWith(wanted.text)) continue;
            control.scrollIntoView({ block: 'center' });
            const { left, top, width, height } = control.getBoundingClientRect();
            const at = { x: left + width / 2, y: top + height / 2 };
            if (control.contains(document.elementFromPoint(at.x, at.y))) return at;
          }
          return null;
        },
        { text, selector },
      );
    await tab.click(await vi.waitUntil(find, 20_000));
  }

  const pointOf = (x: number, y: number) =>
    tab.evaluate(
      (cell) => {
        const toWindow = document.querySelector<SVGSVGElement>('svg.city')?.getScreenCTM() ?? undefined;
        const point = new DOMPoint(cell.x * 100 + 50, cell.y * 100 + 50).matrixTransform(toWindow);
        return { x: point.x, y: point.y };
      },
      { x, y },
    );

  /** Picks that move's building, turns it with the keyboard, and builds it with the mouse. */
  async function build(index: number) {
    const { kind, cells, move } = outcomeOf(gameAfter(MOVES.slice(0, index)), MOVES[index] ?? '').built;
    if (kind !== 'cathedral') await click('', `.supply button[data-kind="${kind}"]:enabled`);
    await expectText('.supply [aria-pressed=true]', new RegExp(kind, 'i'));
    await tab.point(await pointOf(4, 4));
    for (let turns = 0; turns < 3; turns++) {
      const before = shapeKey(cellsOf(await ghost()));
      if (before === shapeKey(cells)) break;
      await tab.press('r');
      await expect.poll(async () => shapeKey(cellsOf(await ghost()))).not.toBe(before);
    }
    const [from, to] = [extentOf(cellsOf(await ghost())), extentOf(cells)];
    const target = await pointOf(4 + to.left - from.left, 4 + to.top - from.top);
    await tab.point(target);
    await expect.poll(ghost).toBe(move);
    await tab.click(target);
    await expect.poll(() => squaresOf('.piece')).toContain(move);
  }

  test('two people play to a capture and a resignation, and the game outlasts a reload', async () => {
    await start();
    await click('Play together');
    await click('Play', 'footer button');
    for (const index of MOVES.keys()) await build(index);
    await tab.reload();
    await loaded();
    await expect.poll(() => squaresOf('.piece')).toEqual(AFTER_CAPTURES);
    await click('Hint');
    await expectText('.nudge', /\w/);
    await click('Show me');
    await expectText('.hint button', /\d/);
    await click('Resign');
    await click('Resign the match');
    await expectText('dialog', /Light wins the match.*Dark resigned/);
  });

  test('an online game goes on through a crash of the server, with a move made meanwhile', async () => {
    await start();
    await click('Play online');
    await click('Dark');
    await click('Make the game');
    await expectText('h2', 'Waiting for an opponent');
    const game = await tab.evaluate(() => location.hash.split('=')[1], null);
    const secret = 'b'.repeat(32);
    const bob = (request: Record<string, unknown>) =>
      askServer(tab, [{ type: 'join', game, secret, name: 'Bob' }, request]);

    await bob({ type: 'move', turn: 1, move: MOVES[0] });
    await build(1);
    await expectText('.status h2', 'Bob’s turn');
    await bob({ type: 'move', turn: 3, move: MOVES[2] });
    await expectText('.status h2', 'Your turn');
    await server.kill();
    await expectText('.connection', 'Connection lost');
    await build(3);
    await expectText('.status h2', 'Move not sent yet');
    await server.start();
    // The captures leave Bob no room.
    await expectText('.status h2', 'Your turn');
    expect(await squaresOf('.piece')).toEqual(AFTER_CAPTURES);
    await bob({ type: 'resign' });
    await expectText('dialog', /You win the match.*Bob resigned/);
  });
});
