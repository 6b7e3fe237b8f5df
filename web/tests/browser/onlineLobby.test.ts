/** Finding an opponent, and being told whose move it is. */
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { challengeLink, projectorLink } from '../../src/model/links/club';
import { onlineLink } from '../../src/model/links/online';
import { expectAccessible } from '../support/axe';
import { PHONE, secondTab, useBrowser, type Visit } from '../support/browser';
import { GameServer } from '../support/gameServer';
import { askServer, chooseName, gameOnServer, goTo, linkOn, makePlayer, SMALL } from '../support/online';
import { CAPTURE_ROUND } from '../support/rounds';
import { button, expectText, textOf } from '../support/screen';

const server = new GameServer('--house-bots');
const visit = useBrowser({ api: server.proxy });
const arrive = (route: string, more: Visit = {}) => visit({ device: SMALL, route, ...more });

const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();
const expectTitle = (page: Page, title: string) => expect.poll(() => page.title()).toBe(title);
const expectTable = (page: Page) => page.locator('.status h2').waitFor();
const TILE = 'a[href="#online"]';

async function playerAt(route: string, name: string, more: Visit = {}) {
  const page = await arrive('#nowhere', more);
  const { id } = await makePlayer(page, name);
  await goTo(page, route);
  return { page, id };
}

/** A headless browser has no badge and no notifications, and every tab of it has the focus. */
function withSystem() {
  const system = { asked: 0, badge: -1, focused: true, shown: [] as Notification[] };
  class Shown {
    static permission = 'default';
    static requestPermission() {
      system.asked++;
      return Promise.resolve((Shown.permission = 'granted'));
    }
    constructor(title: string) {
      system.shown.push(Object.assign(this, { title }) as unknown as Notification);
    }
    close() {
      system.shown = system.shown.filter((other) => other !== (this as unknown));
    }
  }
  Object.assign(window, { system, Notification: Shown });
  navigator.setAppBadge = (count) => Promise.resolve(void (system.badge = count ?? 0));
  document.hasFocus = () => system.focused;
}

const expectSystem = (page: Page, expected: object) =>
  expect
    .poll(() => page.evaluate('({ ...system, shown: system.shown.map(({ title }) => title) })'))
    .toMatchObject(expected);

test('a guest is told whose move it is: on the first screen, in the title, on the badge and, once asked, by a notification', async () => {
  const ann = await arrive('#nowhere', { before: withSystem });
  const { id, secrets, links } = await gameOnServer(ann, CAPTURE_ROUND.slice(0, 2));
  const play = (turn: number) =>
    askServer(ann, [
      { type: 'open', game: id, secret: turn % 2 ? secrets.light : secrets.dark },
      { type: 'move', turn, move: CAPTURE_ROUND[turn - 1] },
    ]);
  await goTo(ann, links.dark);
  await expectTable(ann);
  await goTo(ann, '#menu');
  await ann.reload();
  await expectText(ann, TILE, 'Their turn in 1 game');
  await expectSystem(ann, { badge: 0 });

  await ann.evaluate('system.focused = false; dispatchEvent(new Event("blur"))');
  await play(3);
  await expectText(ann, TILE, 'Your turn in 1 game');
  await expectTitle(ann, '(1) Your turn · Cathedral');
  await ann.locator(TILE).click();
  await expectTitle(ann, '(1) Your turn · Play online · Cathedral');
  await expectSystem(ann, { badge: 1, asked: 0, shown: [] });

  await ann.getByRole('switch', { name: 'Notify me' }).check();
  await button(ann, 'Your turn').click();
  await expectTable(ann);
  await play(4);
  await expectSystem(ann, { badge: 0, asked: 1, shown: [] });
  await play(5);
  await expectSystem(ann, { badge: 1, shown: ['Your turn against Bob'] });
  await goTo(ann, '#menu');
  await ann.evaluate('system.shown[0].onclick()');
  await expectText(ann, '.status h2', 'Your turn');
  await expectSystem(ann, { shown: [] });
});

test('a newcomer answers a search for any clock by choosing a name, and both are taken to the table', async () => {
  const [{ page: ann }, bob] = await Promise.all([playerAt('#online', 'Ann'), arrive('#online', { device: PHONE })]);
  await choose(ann, 'Anybody');
  await choose(ann, 'Other');
  await ann.getByRole('spinbutton', { name: 'Minutes for each round' }).fill('7');
  await button(ann, 'Find an opponent').click();
  await expectText(bob, '.challenges li', '7+5 1 player is waiting Quick pairing · Rated');
  await expectText(ann, '.challenges', 'Nobody is waiting');
  await expectAccessible(ann);
  await button(ann, 'Stop looking').click();
  await expectText(bob, '.challenges', 'Nobody is waiting');

  await button(ann, 'Find an opponent').click();
  await bob.locator('.challenges button').tap();
  await expectAccessible(bob);
  await chooseName(bob, 'Bob');
  await Promise.all([ann, bob].map(expectTable));
  expect(ann.url()).toBe(bob.url());
  expect(await askServer(ann, [{ type: 'my-games' }])).toMatchObject({
    games: [{ rated: true, clock: { seconds: 420, increment: 5 } }],
  });
});

test('a challenge reaches its player on any screen, and nobody else can take it', async () => {
  const dee = await playerAt('#menu', 'Dee', { device: PHONE });
  const [{ page: cy }, stranger] = await Promise.all([playerAt(challengeLink(dee.id), 'Cy'), arrive('#nowhere')]);
  await choose(cy, 'Days');
  await choose(cy, 'Dark');
  await cy.getByRole('switch', { name: 'Rated' }).check();
  await expectAccessible(cy);
  await button(cy, 'Send the challenge').click();
  await expectText(cy, 'h2', /Waiting for Dee/i);
  await stranger.goto(await linkOn(cy));
  await expectText(stranger, '[role=note]', 'Only Dee can accept');
  expect(await button(stranger, 'Accept').count()).toBe(0);

  await expectText(dee.page, TILE, '1 challenge for you');
  await dee.page.locator(TILE).tap();
  await button(dee.page, 'A challenge for you').tap();
  await expectText(dee.page, '[aria-label=Terms]', /3 days for each move Rated/);
  await button(dee.page, 'Decline').tap();
  await expectText(cy, 'main', 'Dee declined it');

  await goTo(dee.page, '#rules');
  await goTo(cy, challengeLink(dee.id));
  await button(cy, 'Send the challenge').click();
  await expectText(dee.page, 'aside', 'Cy challenges you');
  await button(dee.page, 'Open').tap();
  await button(dee.page, 'Accept').tap();
  await expectTable(cy);

  // With its storage gone, the browser is like another device of the same player.
  await goTo(dee.page, '#online');
  await dee.page.evaluate(() => localStorage.clear());
  await dee.page.reload();
  await expectText(dee.page, '.own-games li', /^3 days Your turn Against Cy as Light Rated/);
  await expectAccessible(dee.page);
});

test('a guest plays a house bot with no name, and the game follows them once they choose one', async () => {
  const page = await arrive('#online', { device: PHONE });
  await choose(page, 'A bot');
  await button(page, 'Play the bot').tap();
  await expectText(page, '.status h2', 'Your turn');
  await goTo(page, '#online?show=me');
  await chooseName(page, 'Eve');
  await expect.poll(async () => (await askServer(page, [{ type: 'my-games' }])).games).toHaveLength(1);
  await goTo(page, '#online');
  await expectText(page, '.own-games li', 'Your turn');
  expect(await page.locator('.own-games li').count()).toBe(1);
});

test('a tournament’s game takes a player from a list, asks one who is busy, and leaves the projector alone', async () => {
  const [fay, gus] = await Promise.all([playerAt('#online?show=leaderboard', 'Fay'), playerAt('#menu', 'Gus')]);
  const terms = { name: 'Cup', system: 'round-robin', clock: { seconds: 600, increment: 0 } };
  const made = await askServer(fay.page, [{ type: 'tournament-create', secret: 'f'.repeat(32), ...terms }]);
  const tournament = (made.tournament as { id: string }).id;
  const wall = await secondTab(fay.page);
  await goTo(wall, projectorLink(tournament));
  for (const { page } of [fay, gus]) await askServer(page, [{ type: 'tournament-join', tournament }]);
  await askServer(fay.page, [{ type: 'tournament-start', tournament }]);

  await expectTable(fay.page);
  await expectText(gus.page, 'aside', /against Fay/);
  await expectAccessible(gus.page);
  await button(gus.page, 'Open').click();
  await expectTable(gus.page);
  const { games } = await askServer(gus.page, [{ type: 'my-games' }]);
  expect(new URL(fay.page.url()).hash).toBe(onlineLink((games as { id: string }[])[0]!.id));
  expect([new URL(wall.url()).hash, await textOf(wall, 'aside .proposal')]).toEqual([projectorLink(tournament), '']);
});
