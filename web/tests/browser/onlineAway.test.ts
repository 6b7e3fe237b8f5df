/** What an online game must still do when its table is covered, left or doubled. */
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { KNOCKS } from '../../src/lib/sound/knocks';
import { onlineLink } from '../../src/model/links/online';
import { expectAccessible } from '../support/axe';
import { PHONE, secondTab, useBrowser, type Visit } from '../support/browser';
import { gameAfter, outcomeOf } from '../support/core';
import { GameServer } from '../support/gameServer';
import { askServer, expectPieces, gameOnServer, goTo, OUTAGE, SMALL, type Fixture } from '../support/online';
import { keyboardPlayer, mousePlayer, place } from '../support/players';
import { CAPTURE_ROUND } from '../support/rounds';
import { button, expectText, storedText, textOf } from '../support/screen';
import { DOUBLED_MS, middleOf, timedInput } from '../support/timedInput';

const server = new GameServer();
const visit = useBrowser({ api: server.proxy });
const arrive = (route: string, more: Visit = {}) => visit({ device: SMALL, route, tolerated: OUTAGE, ...more });

const asBob = (page: Page, { id, secrets }: Fixture, ...requests: Record<string, unknown>[]) =>
  askServer(page, [{ type: 'open', game: id, secret: secrets.light }, ...requests]);

const build = (page: Page, index: number) =>
  place(mousePlayer(page), outcomeOf(gameAfter(CAPTURE_ROUND.slice(0, index)), CAPTURE_ROUND[index] ?? '').built);

const inDialog = (page: Page, name: string) => page.locator('dialog').getByRole('button', { name, exact: true });

test('an unsent move goes from another screen, and from the next page after its own was closed', async () => {
  const ann = await arrive('', { device: { ...SMALL, userAgent: 'Ann' } });
  const game = await gameOnServer(ann, CAPTURE_ROUND.slice(0, 1));
  const [bob] = await Promise.all([arrive(game.links.light), goTo(ann, game.links.dark)]);
  async function moveWithNoLink(index: number) {
    await expectText(ann, '.status h2', 'Your turn');
    server.cutOff('Ann');
    await expectText(ann, '.connection', 'Connection lost');
    await build(ann, index);
    await expectText(ann, '.status', /Move not sent yet It is kept/i);
  }

  await moveWithNoLink(1);
  await goTo(ann, '#menu');
  await expectText(ann, 'aside', 'Your online move is not sent yet');
  server.reconnect('Ann');
  await expectPieces(bob, 2);
  await expect.poll(() => textOf(ann, 'aside')).toBe('');

  await build(bob, 2);
  await goTo(ann, onlineLink(game.id));
  await moveWithNoLink(3);
  const [context, menu] = [ann.context(), new URL('#menu', ann.url()).href];
  await ann.close();
  server.reconnect('Ann');
  const later = await context.newPage();
  await later.goto(menu);
  await expectPieces(bob, 4);
  await expect.poll(() => storedText(later, `cathedral.seat.${game.id}`)).not.toContain('unsent');
  const { events } = await asBob(bob, game);
  expect((events as { move?: string }[]).flatMap(({ move }) => move ?? [])).toEqual(CAPTURE_ROUND.slice(0, 4));
});

test('the clocks say when they are unknown, when they stand still and when they will start', async () => {
  const page = await arrive('', { device: PHONE });
  const { id, links } = await gameOnServer(page, CAPTURE_ROUND.slice(0, 3), { clock: { seconds: 600, increment: 0 } });
  let tell: (message: string) => void = () => {};
  await page.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer();
    tell = (message) => socket.send(message);
  });
  await goTo(page, links.dark);
  await page.reload();
  await expectText(page, '.status h2', 'Your turn');
  const report = (running: string | null, delay: number) =>
    tell(JSON.stringify({ type: 'clocks', game: id, clocks: { dark: 59_000, light: 90_000, running, delay } }));

  report(null, 0);
  await expectText(page, '.clock-note', 'The clocks stand still');
  report('dark', 600_000);
  await expectText(page, '.clock-note', /^Your clock starts in \d+ seconds$/);
  await server.kill();
  await expectText(page, '.clock-note', /^Clocks as last seen\. They run on unless the server is down\. ?$/);
  expect(await textOf(page, '.clock')).toBe('0:59? 1:30?');
  expect(await page.locator('.clock.low, .clock.running').count()).toBe(0);
  await server.start();
  await expectText(page, '.clock.running', /^\d+:\d\d$/);
  report('dark', 0);
  await expectText(page, '.clock-note', /^ ?$/);
});

test('an offer can be answered while "Why?" is open, and from the round’s result', async () => {
  const ann = await arrive('', { device: PHONE });
  const game = await gameOnServer(ann, CAPTURE_ROUND.slice(0, 3));
  await goTo(ann, game.links.dark);
  await button(ann, 'Why?').tap();
  await asBob(ann, game, { type: 'offer', what: 'takeback' });
  await expectText(ann, '.proposal', 'Bob asks for a takeback');
  expect(await ann.title()).toMatch('● Takeback?');
  await button(ann, 'Accept').tap();
  await expectPieces(ann, 2);

  // Dark places the second round's cathedral, so here the page is Light's.
  const next = await gameOnServer(ann, CAPTURE_ROUND);
  await goTo(ann, next.links.light);
  await expectText(ann, 'dialog h2', /round 1/i);
  await askServer(ann, [
    { type: 'open', game: next.id, secret: next.secrets.dark },
    { type: 'move', turn: CAPTURE_ROUND.length + 1, move: CAPTURE_ROUND[0] },
    { type: 'offer', what: 'takeback' },
  ]);
  await expectText(ann, 'dialog .proposal', 'Ann asks for a takeback');
  await inDialog(ann, 'Accept').tap();
  await expectText(ann, 'dialog .news', 'Ann took back 1 move');
});

test('a double tap on Build that ends the match offers no rematch, and a later tap does', async () => {
  const ann = await arrive('', { device: PHONE, timed: true });
  const { tap } = await timedInput(ann);
  const moves = CAPTURE_ROUND.slice(0, -1);
  const { built, mover } = outcomeOf(gameAfter(moves), CAPTURE_ROUND.at(-1) ?? '');
  const { links } = await gameOnServer(ann, moves, { rules: 'standard,rounds=1' });
  const sent = await ann.evaluateHandle(() => {
    const types: string[] = [];
    window.WebSocket = class extends WebSocket {
      override send(text: string) {
        types.push((JSON.parse(text) as { type: string }).type);
        super.send(text);
      }
    };
    return types;
  });
  await goTo(ann, links[mover]);
  await keyboardPlayer(ann).aim(built);

  // The taps carry their own times, so the second can wait until Rematch is surely under the finger.
  const spot = await middleOf(button(ann, 'Build'));
  await tap(spot);
  await inDialog(ann, 'Rematch').waitFor();
  await tap(spot, DOUBLED_MS);
  expect(await sent.jsonValue()).toContain('move');
  expect(await sent.jsonValue()).not.toContain('offer');
  await tap(spot);
  await expectText(ann, 'dialog .proposal', 'You have offered a rematch');
});

test('a rematch is offered and accepted across the review, and its link seats the player on their first device', async () => {
  const first = await arrive('');
  const game = await gameOnServer(first, CAPTURE_ROUND.slice(0, 3));
  await goTo(first, game.links.dark);
  await expectText(first, '.status h2', 'Your turn');
  await goTo(first, '#menu');
  await first.reload();

  const [ann, bob] = await Promise.all([arrive(game.links.dark, { device: PHONE }), arrive(game.links.light)]);
  await asBob(bob, game, { type: 'resign' });
  for (const page of [ann, bob]) await page.locator('dialog').waitFor();
  await inDialog(ann, 'Review').tap();
  await expectText(ann, 'h1', 'Review');
  await ann.reload();
  await inDialog(bob, 'Rematch').click();
  await inDialog(bob, 'Review').click();
  await expectText(bob, 'aside', 'You have offered a rematch');
  await expectText(ann, 'aside', 'Bob offers a rematch');
  await expectAccessible(ann);
  await button(ann, 'Accept').tap();
  await expectText(ann, '.supply[aria-label^="Light"] .role', 'You');
  await button(bob, 'To the rematch').click();
  await expectText(bob, '.supply[aria-label^="Dark"] .role', 'You');

  await first.goto(ann.url());
  await expectText(first, '.supply[aria-label^="Light"] .role', 'You');
});

test('a second tab on the invitation gets the seat that the first one takes, and shows its unsent move', async () => {
  const page = await arrive('', { device: { ...SMALL, userAgent: 'Cy' } });
  const { game } = await askServer(page, [{ type: 'create', secret: 'c'.repeat(32), colour: 'dark' }]);
  await goTo(page, onlineLink((game as { id: string }).id));
  const tab = await secondTab(page);
  await button(tab, 'Accept').waitFor();
  await button(page, 'Accept').click();
  for (const each of [page, tab]) await expectText(each, '.status h2', 'Your turn');

  server.cutOff('Cy');
  await build(page, 0);
  await expectText(tab, '.status h2', 'Move not sent yet');
  await page.close();
  server.reconnect('Cy');
  await expectText(tab, '.status h2', 'Dark’s turn');
  await expectPieces(tab, 1);
});

test('an opponent’s move is heard where audio starts only inside a click, as in Safari', async () => {
  function likeSafari() {
    const { heard } = Object.assign(window, { heard: [] as number[] });
    let started = false;
    window.AudioContext = class extends AudioContext {
      override get state() {
        return started ? 'running' : 'suspended';
      }
      override resume() {
        started ||= window.event?.type === 'click';
        return Promise.resolve();
      }
    };
    window.OscillatorNode = class extends OscillatorNode {
      override start() {
        if (started) heard.push(Math.round(this.frequency.value));
      }
      override stop() {}
    };
  }
  const page = await arrive('', { before: likeSafari });
  const game = await gameOnServer(page);
  await goTo(page, game.links.dark);
  await expectText(page, '.status h2', 'Bob’s turn');
  await page.locator('h1').click();
  await asBob(page, game, { type: 'move', turn: 1, move: CAPTURE_ROUND[0] });
  const pitches = KNOCKS.yourTurn.map(({ hertz }) => Math.round(hertz));
  await expect.poll(() => page.evaluate<number[]>('heard')).toEqual(expect.arrayContaining(pitches));
});
