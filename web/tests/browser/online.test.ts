import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { linkTo } from '../../src/lib/router/router.svelte';
import { reviewLink } from '../../src/model/links/review';
import { onlineLink } from '../../src/model/links/online';
import { expectAccessible } from '../support/axe';
import { LAN_NAME, PHONE, stored, useBrowser, type Visit } from '../support/browser';
import { gameAfter, outcomeOf } from '../support/core';
import { GameServer } from '../support/gameServer';
import { askServer, expectPieces, gameOnServer, goTo, linkOn, OUTAGE, scanCode, SMALL } from '../support/online';
import { mousePlayer, place } from '../support/players';
import { BEFORE_DOUBLE_CAPTURE, CAPTURE_ROUND, WALLING_OFF } from '../support/rounds';
import { button, expectNotice, expectText, squaresOf, textOf } from '../support/screen';

const server = new GameServer();
const visit = useBrowser({ api: server.proxy });
const arrive = (route: string, more: Visit = {}) => visit({ device: SMALL, route, ...more });

const inDialog = (page: Page, name: string) => page.locator('dialog').getByRole('button', { name, exact: true });

async function choose(page: Page, menu: string, choice: string) {
  await button(page, menu).click();
  await inDialog(page, choice).click();
}

test('a challenge is listed live, a visit takes no seat, and a name is only text', async () => {
  const name = '<img src=x onerror=a()>';
  const [maker, visitor] = await Promise.all([arrive('#online'), arrive('#online', { device: PHONE })]);
  await expectText(visitor, '.challenges', 'Nobody is waiting');
  await maker.getByLabel('Your name').fill(name);
  await maker.getByRole('radio', { name: 'None' }).check();
  await maker.getByRole('radio', { name: 'Light' }).check();
  await maker.getByRole('switch', { name: 'Open challenge' }).check();
  await button(maker, 'Make the game').click();
  await expectText(maker, '[role=note]', /only on this computer.*scripts\/play --host 0\.0\.0\.0/);
  await expectAccessible(maker);

  await expectText(visitor, '.challenges li', `No clock ${name} You play Dark`);
  await button(visitor, '1 open challenge').tap();
  const challenge = visitor.locator('.challenges a');
  await expect.poll(() => challenge.evaluate((link) => link.getBoundingClientRect().bottom < innerHeight)).toBe(true);
  await expectAccessible(visitor);
  await challenge.click();
  await expectText(visitor, 'h2', `${name} invites you`);
  await visitor.reload();
  await button(visitor, 'Accept').waitFor();
  await expectAccessible(visitor);
  expect(await visitor.evaluate(() => Object.keys(localStorage))).toEqual([]);
  expect(await askServer(maker, [{ type: 'lobby' }])).toMatchObject({ challenges: [{ names: { dark: null } }] });

  await button(visitor, 'Accept').click();
  await expectText(visitor, '.status h2', `${name}’s turn`);
  expect(await visitor.locator('img').count()).toBe(0);
  await button(maker, 'Online').click();
  await expectText(maker, '.own-games li', 'Your turn Against Anonymous');

  await choose(visitor, 'More', 'Cancel the game');
  await expectText(visitor, 'dialog h2', 'The game is cancelled');
  await maker.getByRole('radio', { name: '3+2' }).check();
  await button(maker, 'Make the game').click();
  const withdrawn = await linkOn(maker);
  await button(maker, 'Cancel the game').click();
  await expectText(maker, 'h1', 'Play online');
  await visitor.goto(withdrawn);
  await expectText(visitor, 'h1', 'This game was cancelled');
  await goTo(visitor, onlineLink('nosuchgame00'));
  await expectText(visitor, 'h1', 'No such game');
});

test('declared captures, a phrase, takebacks, resigning and a rematch, with no help from the engine', async () => {
  const ann = await arrive('', { storage: { 'cathedral.preferences': stored({ coach: true }) } });
  const { id, links, secrets } = await gameOnServer(ann, BEFORE_DOUBLE_CAPTURE, { rules: 'tabletop' });
  const [bob] = await Promise.all([arrive(links.light), goTo(ann, links.dark)]);
  await expectText(ann, '.status h2', 'Your turn');
  expect(await textOf(ann, '[aria-atomic]')).not.toContain('can be captured');
  await expectAccessible(ann);

  await goTo(ann, reviewLink(gameAfter(BEFORE_DOUBLE_CAPTURE, { rules: 'tabletop' })));
  await expectText(ann, '[role=alert]', 'you are still playing it online');
  await goTo(ann, linkTo('analysis', { v: 1, rules: 'tabletop', moves: BEFORE_DOUBLE_CAPTURE.join(' ') }));
  await expectText(ann, '.proposal', 'the engine won’t help');
  await choose(ann, 'More', 'Play on from here');
  expect(await inDialog(ann, 'Start').isDisabled()).toBe(true);
  expect(ann.workers()).toEqual([]);
  await button(ann, 'To the game').last().click();

  const player = mousePlayer(ann);
  await place(player, outcomeOf(gameAfter(BEFORE_DOUBLE_CAPTURE, { rules: 'tabletop' }), WALLING_OFF).built);
  await player.take('a9');
  await player.press('End turn');
  await expect.poll(() => squaresOf(bob, '.piece')).toContain(WALLING_OFF);
  expect((await squaresOf(bob, '.piece')).sort()).toEqual([WALLING_OFF, 'b8,c8,c9,d9,d10', 'g2,g3,f4,g4,h4,g5']);

  await expectNotice(ann, '.bubble', /Bob says: ?Hello!/, () => choose(bob, 'Say', 'Hello!'));

  await button(bob, 'Undo').click();
  await expectNotice(bob, '.news', 'Ann declined', () => button(ann, 'Decline').click());
  expect(await button(bob, 'Undo').isDisabled()).toBe(true);
  await button(ann, 'Undo').click();
  await expectText(bob, '.proposal', 'Ann asks for a takeback');
  await button(bob, 'Accept').click();
  await expectText(ann, '.status h2', 'Your turn');
  expect((await squaresOf(ann, '.piece')).sort()).toEqual(BEFORE_DOUBLE_CAPTURE.toSorted());

  await choose(ann, 'More', 'Resign');
  await button(ann, 'Resign the match').click();
  await expectText(bob, 'dialog', /You win the match Ann resigned/i);
  await inDialog(ann, 'Rematch').click();
  await expectNotice(ann, 'dialog', 'Bob declined', () => inDialog(bob, 'Decline').click());
  await inDialog(bob, 'Rematch').click();
  await inDialog(ann, 'Accept').waitFor();
  await inDialog(ann, 'Rematch').click();
  for (const page of [ann, bob]) await expectPieces(page, 0);
  expect(ann.url()).toBe(bob.url());
  expect(ann.url()).not.toContain(id);
  await expectText(ann, '.supply[aria-label^="Light"] .role', 'You');
  expect(await bob.content()).not.toContain(secrets.light);
});

test('terms go with the person from the form to the list, the invitation, the table and the rematch', async () => {
  const [maker, visitor] = await Promise.all([arrive('#online'), arrive('#online')]);
  await maker.getByRole('radio', { name: 'Light' }).check();
  await maker.getByRole('radio', { name: 'Opponent' }).check();
  await button(maker, 'Bonus: more').click();
  await maker.getByRole('switch', { name: 'Open challenge' }).check();
  await button(maker, 'Make the game').click();
  const terms = (name: string) => new RegExp(`${name}: a head start of 1 extra building.* ${name}: a bonus of 1 point`);
  await expectText(maker, '[aria-label=Terms]', terms('Opponent'));
  await expectText(visitor, '.challenges li', terms('You'));
  await visitor.locator('.challenges a').click();
  await expectText(visitor, '[aria-label=Terms]', terms('You'));
  await button(visitor, 'Accept').click();
  await expectText(visitor, '.handicap', terms('You'));
  await choose(maker, 'More', 'Terms');
  await expectText(maker, 'dialog', terms('Opponent'));

  const first = await gameOnServer(maker, CAPTURE_ROUND.slice(0, 2), { rules: 'standard,bonus=dark:6' });
  await askServer(maker, [{ type: 'open', game: first.id, secret: first.secrets.light }, { type: 'resign' }]);
  await goTo(visitor, first.links.dark);
  await inDialog(visitor, 'Rematch').click();
  await expectText(visitor, 'dialog .proposal', 'You have offered');
  await askServer(maker, [
    { type: 'open', game: first.id, secret: first.secrets.light },
    { type: 'offer', what: 'rematch' },
  ]);
  await expectText(visitor, '.handicap', 'You: a bonus of 6 points');
  await expectText(visitor, '.home .supply header', 'Light You');
});

test('under WSL 2 the advice is about its network, and not about --host', async () => {
  const page = await arrive('');
  const info = { protocol: 1, local_only: true, wsl_nat: true, addresses: [], phrases: {} };
  await page.route('**/api/info', (route) => route.fulfill({ json: info }));
  await button(page, /^Play online/).click();
  await page.getByText('Only this computer').click();
  await expectText(page, 'details', 'networkingMode=mirrored');
  await button(page, 'Make the game').click();
  await expectText(page, '[role=note]', /only on this computer.*\.wslconfig.*networkingMode=mirrored/);
  expect(await textOf(page, '[role=note]')).not.toContain('--host');
});

test('a player who is short of time is warned, and then loses', async () => {
  const page = await arrive('');
  const { links } = await gameOnServer(page, CAPTURE_ROUND.slice(0, 1), { clock: { seconds: 5, increment: 0 } });
  await goTo(page, links.dark);
  const { built } = outcomeOf(gameAfter(CAPTURE_ROUND.slice(0, 1)), CAPTURE_ROUND[1] ?? '');
  await expectNotice(page, '.clock.running.low', /^0:0[0-4]\.\d$/, () => place(mousePlayer(page), built));
  await expectText(page, 'dialog', /You win the match Bob ran out of time/i);
  await inDialog(page, 'Review').click();
  await expectText(page, 'h1', 'Light lost on time');
});

test('storage that is full is named before a seat is asked for', async () => {
  const before = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  };
  const page = await arrive('#online', { before });
  await button(page, 'Make the game').click();
  await expectText(page, '.form [role=alert]', 'can’t store your seat');
  await button(page, 'Make it anyway').click();
  await expectText(page, '.notice', 'Your seat is not stored');
});

test('a static host says what online play needs', async () => {
  const page = await arrive('', { tolerated: OUTAGE });
  await page.route('**/api/info', (route) => route.fulfill({ status: 404, body: 'Not found' }));
  await button(page, /^Play online/).click();
  await expectText(page, 'main', /needs a server.*cathedral serve --host 0\.0\.0\.0/i);
});

test('over plain HTTP, a friend scans the invitation, and moves the seat to another device', async () => {
  const lan = `http://${LAN_NAME}:${server.port}/`;
  await server.kill();
  await server.start('--origin', lan.slice(0, -1));
  const host = await arrive('#online', { address: `http://127.0.0.1:${server.port}/`, painted: true });
  await button(host, 'Make the game').click();
  const invitation = await linkOn(host);
  expect(invitation).toMatch(new RegExp(`^${lan}#online\\?game=\\w+$`));
  expect(await scanCode(host)).toBe(invitation);

  const friend = await arrive(new URL(invitation).hash, { address: lan });
  expect(await friend.evaluate(() => isSecureContext)).toBe(false);
  await button(friend, 'Accept').click();
  await choose(friend, 'More', 'Invite watchers');
  expect(await linkOn(friend)).toBe(invitation);
  await inDialog(friend, 'Done').click();
  await choose(friend, 'More', 'Move to another device');
  await button(friend, /^Copy/).click();
  await expectText(friend, 'dialog [role=status]', 'Copied');
  await expectAccessible(friend);
  const seatLink = await linkOn(friend);
  expect(seatLink).toMatch(/&seat=[0-9a-f]{32}$/);
  const seat = await textOf(friend, '.home .supply header > strong');

  const phone = await arrive(new URL(seatLink).hash, { address: lan, device: PHONE });
  await expect.poll(() => phone.url()).toBe(invitation);
  await phone.reload();
  await expectText(phone, '.home .supply header', `${seat} You`);
});
