import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { clubLink, codeLink, playerLink } from '../../src/model/links/club';
import { expectAccessible } from '../support/axe';
import { LAN_NAME, PHONE, secondTab, useBrowser } from '../support/browser';
import { makeMember, playGames, signOut } from '../support/club';
import { savedBy } from '../support/files';
import { GameServer } from '../support/gameServer';
import { chooseName, goTo, linkOn, OUTAGE, scanCode, SMALL } from '../support/online';
import { button, expectText, textOf } from '../support/screen';

const server = new GameServer();
const visit = useBrowser({ api: server.proxy });

const inDialog = (page: Page, name: string) => page.locator('dialog').getByRole('button', { name, exact: true });
const recoveryCodeOn = (page: Page) => page.getByRole('textbox', { name: 'Recovery code' }).last().inputValue();

async function submit(page: Page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test('only the newest recovery code restores a player, who can export everything and go', async () => {
  const page = await visit({ device: SMALL, route: clubLink('me'), tolerated: OUTAGE });
  await chooseName(page, 'Cleo');
  const first = await recoveryCodeOn(page);
  await page.reload();
  await expectText(page, '.recovery', 'Did you keep your recovery code?');
  await button(page, 'Make a new code').first().click();
  await inDialog(page, 'Make a new code').click();
  await expectText(page, 'dialog h2', 'Keep your recovery code');
  const second = await recoveryCodeOn(page);
  await inDialog(page, 'I have kept it').click();
  expect(await page.locator('.recovery').count()).toBe(0);

  await button(page, 'Sign out').click();
  await expectText(page, 'dialog', 'This is your only device');
  await inDialog(page, 'Sign out').click();
  await button(page, 'I have a code').click();
  await submit(page, 'Code', first);
  await expectText(page, 'form [role=alert]', 'You were not signed in');
  await submit(page, 'Code', ` ${second.toLowerCase().replaceAll('-', ' ')}`);
  await expectText(page, 'h1', 'Cleo');

  await goTo(page, codeLink('K3M9-X2P7-Q4AB'));
  await expectText(page, 'main', 'You are signed in here as Cleo');
  await page.reload();
  const profile = await button(page, 'Your profile and games').getAttribute('href');
  const { name, text } = await savedBy(button(page, 'Export everything'));
  expect([name, JSON.parse(text)]).toMatchObject(['cathedral-player.json', { player: { name: 'Cleo' } }]);

  await button(page, 'Delete your profile').click();
  await page.getByLabel('To confirm, type Cleo').fill('Cle');
  expect(await inDialog(page, 'Delete for good').isDisabled()).toBe(true);
  await expectAccessible(page);
  await page.getByLabel('To confirm, type Cleo').fill('cleo ');
  await inDialog(page, 'Delete for good').click();
  await expectText(page, 'main', /You are a guest.*Your profile is deleted/);
  await goTo(page, profile ?? '');
  await expectText(page, 'h1', 'No such player');
});

test('results reach the leaderboard and the profiles, and a stranger finds only the public games', async () => {
  const page = await visit({ device: SMALL, route: '#menu' });
  const [dark, light] = [await makeMember(page, 'Dora'), await makeMember(page, 'Lev')];
  const hidden = { rated: false, public: false };
  const [, , , live] = await playGames(page, { dark, light }, [
    { loser: 'light' },
    { loser: 'light' },
    { loser: 'dark', terms: hidden },
    {},
    { terms: hidden },
  ]);

  await goTo(page, playerLink(dark.id));
  await expectText(page, '.games li', /^Lev \d+\? Lost .*Private.* Won \+\d+ .*Rated.* Won \+\d+ .*By resignation/);
  await expectAccessible(page);

  await signOut(page);
  await button(page, 'Leaders').click();
  await expectText(page, 'tbody', /^1 Dora 1[6-9]\d\d\? 2 2 Lev 1[0-3]\d\d\? 2$/);
  await expectAccessible(page);
  const rating = parseInt(await textOf(page, 'tbody tr:first-child .rating'));
  await button(page, 'Dora').click();
  await expect.poll(() => page.locator('.games li').count()).toBe(2);
  expect(await page.locator('.graph').getAttribute('aria-label')).toContain(`to ${rating}.`);
  expect(await button(page, 'Challenge').getAttribute('href')).toContain(dark.id);

  await button(page, 'Watch').click();
  await expectText(page, '.watch', /^Dora \d+\? Lev \d+\? Round 1 · 60\+5 · Rated To move: \w+$/);
  await expectAccessible(page);
  await page.locator('.watch a').click();
  await expectText(page, '.advice', 'You are watching');
  expect(page.url()).toContain(live);
});

test('a name makes a player, whom a QR code takes to a phone, until that is signed out', async () => {
  // Straight from the server over plain HTTP, as in a club's room.
  const lan = `http://${LAN_NAME}:${server.port}`;
  await server.kill();
  await server.start('--origin', lan);
  const way = { address: `${lan}/`, painted: true, route: clubLink('me'), tolerated: OUTAGE };
  const name = '<img src=x onerror=a()>';
  const [desk, phone] = await Promise.all([visit({ ...way, device: SMALL }), visit({ ...way, device: PHONE })]);
  const tab = await secondTab(desk);
  await expectAccessible(desk);
  await desk.getByLabel('Your name').fill(` ${name} `);
  await button(desk, 'Continue').evaluate((twice: HTMLElement) => [twice.click(), twice.click()]);
  for (const page of [desk, tab]) await expectText(page, 'h1', name);
  await expectText(desk, '.devices', /^Chrome.* This device Sign out$/);
  await expectAccessible(desk);
  const code = await recoveryCodeOn(desk);
  expect(await desk.evaluate(() => document.cookie + JSON.stringify(localStorage))).not.toContain(code);
  expect(await desk.locator('img').count()).toBe(0);

  await submit(phone, 'Your name', name.toUpperCase());
  await expectText(phone, 'form [role=alert]', 'That name is taken');

  await button(desk, 'Add a device').click();
  const link = await linkOn(desk);
  expect(await scanCode(desk)).toBe(link);
  await expectAccessible(desk);
  await phone.goto(link);
  await expectText(phone, 'h1', 'Sign in on this device?');
  expect([new URL(phone.url()).hash, await phone.context().cookies()]).toEqual([clubLink('me'), []]);
  await expectAccessible(phone);
  await button(phone, 'Sign in').tap();
  await expectText(phone, 'h1', name);
  await expectText(desk, 'dialog', 'A new device is signed in');

  await inDialog(desk, 'Done').click();
  await button(desk, 'Remove').click();
  await inDialog(desk, 'Remove').click();
  await expectText(phone, 'h1', 'You are a guest');
  await expect.poll(() => desk.locator('.devices li').count()).toBe(1);
  await phone.goto(link);
  await button(phone, 'Sign in').tap();
  await expectText(phone, '[role=alert]', 'wrong, used or out of date');
});
