import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { LAN_NAME, PHONE, useBrowser } from '../support/browser';
import { gameAfter, outcomeOf } from '../support/core';
import { GameServer } from '../support/gameServer';
import { chooseName, OUTAGE, scanCode, SMALL } from '../support/online';
import { place, touchPlayer } from '../support/players';
import { CAPTURE_ROUND } from '../support/rounds';
import { button, expectText, textOf } from '../support/screen';

const server = new GameServer();
const visit = useBrowser();

/** The stronger come first, and always win. */
const NAMES = ['Ann', 'Bob', 'Cleo', 'Dmitri', 'Eve', 'Farid', 'Greta', 'Hugo'];
const ROUNDS = 3;

const textsOf = (page: Page, selector: string) => page.locator(selector).allInnerTexts();

/** The round's pairings as the wall shows them. */
async function boardsOn(wall: Page) {
  const names = await textsOf(wall, '.board-card .name');
  return Array.from({ length: names.length / 2 }, (_, board) => ({
    dark: names[2 * board]!,
    light: names[2 * board + 1]!,
  }));
}

async function resign(phone: Page) {
  await button(phone, 'More').tap();
  await button(phone, 'Resign').tap();
  await phone
    .getByRole('dialog', { name: /^Resign/ })
    .getByRole('button', { name: 'Resign the match' })
    .tap();
}

test(
  'eight phones play a tournament to its end, through a crash, and the wall follows',
  { timeout: 300_000 },
  async () => {
    const [home, lan] = ['127.0.0.1', LAN_NAME].map((host) => `http://${host}:${server.port}/`) as [string, string];
    const restart = () => server.kill().then(() => server.start('--origin', lan.slice(0, -1)));
    await restart();

    const laptop = await visit({ device: SMALL, address: home, route: '#online?show=tournaments', tolerated: OUTAGE });
    await chooseName(laptop, 'Olga');
    await laptop.getByLabel('Tournament’s name').fill('Friday <b>cup</b>');
    await laptop.getByRole('radio', { name: String(ROUNDS), exact: true }).check();
    await laptop.getByText('Rules, breaks and no-shows').click();
    for (const name of ['Break between rounds', 'Time to make a first move'])
      await laptop.getByRole('group', { name }).getByRole('radio', { name: '10 min' }).check();
    await button(laptop, 'Make the tournament').click();
    const projector = await button(laptop, 'Projector view').getAttribute('href');
    const wall = await visit({ device: SMALL, address: home, route: projector!, painted: true, tolerated: OUTAGE });
    await expectText(wall, 'h1', 'Friday <b>cup</b>');
    const link = new URL((await scanCode(wall))!);
    expect(`${link.origin}/`).toBe(lan);

    const phones = new Map<string, Page>();
    for (const name of NAMES) {
      const phone = await visit({ device: PHONE, address: lan, route: link.hash, tolerated: OUTAGE });
      await phone.getByLabel('Your name').fill(name);
      await button(phone, 'Join').tap();
      await expectText(phone, '.own-part', `You are in, ${name}`);
      phones.set(name, phone);
    }
    const phoneOf = (name: string) => phones.get(name)!;
    await expect.poll(async () => (await textsOf(wall, '.line')).sort()).toEqual(NAMES);

    const wins = new Map(NAMES.map((name) => [name, 0]));
    const meetings = new Set<string>();
    for (let round = 1; round <= ROUNDS; round++) {
      await button(laptop, `Start round ${round}`).click();
      await expectText(wall, 'header', `Round ${round} of ${ROUNDS}`);
      await expect.poll(() => wall.locator('.board-card [role=timer]').count()).toBe(NAMES.length);
      const boards = await boardsOn(wall);
      // Nobody taps: each phone goes to its game from the tournament's page, or from its last game.
      for (const { dark, light } of boards) {
        await expectText(phoneOf(light), '.status h2', 'Your turn');
        await expectText(phoneOf(dark), '.status h2', `${light}’s turn`);
        meetings.add([dark, light].sort().join());
      }

      if (round === 1) {
        await place(touchPlayer(phoneOf(boards[0]!.light)), outcomeOf(gameAfter([]), CAPTURE_ROUND[0]!).built);
        await expect.poll(() => wall.locator('.board-card').first().locator('.plain').count()).toBe(1);
        await expectAccessible(wall);
      }

      for (const [index, { dark, light }] of boards.entries()) {
        if (round === 2 && index === 1) {
          await server.kill();
          await expectText(wall, '.connection', 'Connection lost');
          expect(await boardsOn(wall)).toEqual(boards);
          const reopened = NAMES.map((name) => phoneOf(name).waitForEvent('websocket'));
          await restart();
          await Promise.all(reopened);
          for (const page of [wall, ...phones.values()]) await expectText(page, '.connection', /^\s*$/);
        }
        const [winner, loser] = [dark, light].sort() as [string, string];
        await resign(phoneOf(loser));
        wins.set(winner, wins.get(winner)! + 1);
        // After the last game the wall has gone on to the winners.
        if (round < ROUNDS) await expect.poll(() => textsOf(wall, '.board-card .winner .name')).toContain(winner);
        if (round === 2 || winner !== 'Ann') continue;
        await phoneOf(winner).getByRole('dialog').getByText('Back to the tournament').tap();
        if (round === 1) await expectText(phoneOf(winner), '.own-part', 'You won this round');
      }
      if (round < ROUNDS) await expectText(wall, 'header', `Round ${round + 1} starts in`);
    }

    expect(meetings.size).toBe((ROUNDS * NAMES.length) / 2);
    await expectText(wall, '.podium .place-1', /^Ann 1 3 points$/);
    const [names, points] = [await textsOf(wall, '.line strong'), await textsOf(wall, '.line b')];
    expect(new Map(names.map((name, place) => [name, Number(points[place])]))).toEqual(wins);
    expect(points.join(' ')).toBe('3 2 2 2 1 1 1 0');
    await expectText(phoneOf('Ann'), '.place', 'Place 1 of 8, with 3 points');
    expect(await textOf(phoneOf('Ann'), 'tr.own')).toMatch(/Ann 1[6-9]\d\d/);

    const downloaded = (name: string) =>
      button(laptop, name).evaluate((a: HTMLAnchorElement) => fetch(a.href).then((file) => file.text()));
    expect((await downloaded('Games (SGF)')).match(/GM\[Cathedral\]/g)).toHaveLength(meetings.size);
    expect((await downloaded('Standings (CSV)')).split('\n')[1]).toContain('Ann');
  },
);
