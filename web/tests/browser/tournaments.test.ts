import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { clubLink, projectorLink, tournamentLink } from '../../src/model/links/club';
import { expectAccessible } from '../support/axe';
import { PHONE, useBrowser, type Visit } from '../support/browser';
import { GameServer } from '../support/gameServer';
import { chooseName, goTo, OUTAGE, SMALL } from '../support/online';
import { button, expectText, textOf } from '../support/screen';
import { Evening } from '../support/tournaments';

const server = new GameServer();
const visit = useBrowser({ api: server.proxy });

const arrive = (more: Visit = {}) => visit({ device: SMALL, route: '#nowhere', tolerated: OUTAGE, ...more });
const inDialog = (page: Page, name: string) => page.getByRole('dialog').getByRole('button', { name, exact: true });

test('a latecomer joins, goes to a game and back, and leaves; the organiser corrects a result and ends early', async () => {
  const laptop = await arrive();
  const evening = await Evening.on(laptop, 'Olga', ['Ann', 'Bob', 'Cy']);
  await goTo(laptop, tournamentLink(evening.id));
  await button(laptop, 'Start round 1').dblclick();
  await expectText(laptop, '.rounds', 'Bye');
  await evening.finishRound();
  await expectText(laptop, '.stage', 'Round 2 starts in');

  const phone = await arrive({ device: PHONE, route: tournamentLink(evening.id) });
  await phone.getByLabel('Your name').fill('ann');
  await button(phone, 'Join').tap();
  await expectText(phone, '.own-part', 'That name is taken');
  await phone.getByLabel('Your name').fill('Dora');
  await button(phone, 'Join').tap();
  await expectText(phone, '.own-part', 'You are in, Dora');
  expect(await button(phone, /^(Start round|Correct the result|End early|Players and bots)/).count()).toBe(0);

  await button(laptop, 'Players and bots').click();
  await inDialog(laptop, 'Take out Dora').click();
  await expectText(phone, '.own-part', 'The organiser has taken you out');
  await inDialog(laptop, 'Add Dora').click();
  await inDialog(laptop, 'Done').click();
  await expectText(phone, '.own-part', 'You are in, Dora');

  await button(laptop, 'Start round 2').click();
  await phone.waitForURL(/game=/);
  await phone.goBack();
  await button(phone, 'Go to your game').waitFor();
  await expectAccessible(phone);

  await button(laptop, 'The round before').click();
  await expectText(laptop, '.rounds li:first-child', /^1 \w+ 1 \w+ 0/);
  await button(laptop, 'Correct the result on board 1').click();
  await laptop.getByRole('radio', { name: 'A draw' }).check();
  await inDialog(laptop, 'Save').click();
  await expectText(laptop, '.rounds li:first-child', /^1 \w+ ½ \w+ ½ Corrected/);
  await expect.poll(async () => (await textOf(phone, '.standings .points')).match(/½/g)).toHaveLength(2);
  await button(laptop, 'Correct the result on board 1').click();
  await laptop.getByRole('radio', { name: 'As it was played' }).check();
  await inDialog(laptop, 'Save').click();
  await expect.poll(() => textOf(phone, '.standings .points')).not.toContain('½');

  await evening.finishRound();
  await button(phone, 'Withdraw').tap();
  await inDialog(phone, 'Withdraw').tap();
  await button(phone, 'Join again').waitFor();
  await expectText(laptop, '.standings', /Dora .{0,30}withdrawn/);

  await button(laptop, 'End early').click();
  await inDialog(laptop, 'End early').click();
  await expectText(phone, '.stage', 'Finished');
});

test('a double click makes one tournament, which is private, and can be cancelled', async () => {
  const page = await arrive({ route: clubLink('tournaments') });
  await chooseName(page, 'Petra');
  await page.getByRole('radio', { name: 'Round robin' }).check();
  await expectAccessible(page);
  await button(page, 'Make the tournament').dblclick();
  await expectText(page, '.facts', 'Round robin');
  expect(await button(page, 'Start round 1').isDisabled()).toBe(true);
  await button(page, 'Play too').click();
  await expectText(page, '.standings', '1 player Petra');
  await button(page, 'Cancel it').click();
  await inDialog(page, 'Cancel it').click();
  await expectText(page, '.stage', 'Cancelled');

  await button(page, 'Tournaments').click();
  await expectText(page, '.lists', /^Your tournaments Club evening Cancelled .* Public tournaments Nothing is listed/i);
  expect(await page.locator('.heads a').count()).toBe(1);
  await goTo(page, tournamentLink('nosuchthing1'));
  await expectText(page, 'h1', /No such tournament/i);
});

test('the wall shows all of 64 players and their boards in turn, and nothing scrolls', async () => {
  // The page's date stands still between the turns of its pages, so that a slow machine misses none.
  const date = new Date();
  const wall = await arrive({ date });
  const names = Array.from({ length: 64 }, (_, index) => `Player ${index}`);
  const evening = await Evening.on(wall, 'Quinn', names);
  await evening.organise('start');
  await goTo(wall, projectorLink(evening.id));
  await wall.locator('.board-card [role=timer]').first().waitFor();

  const namesInSight = (selector: string) =>
    wall.locator(selector).evaluateAll((all) =>
      all.flatMap((name) => {
        const { left, top, right, bottom } = name.getBoundingClientRect();
        const isLegible = parseFloat(getComputedStyle(name).fontSize) >= innerWidth / 100;
        return isLegible && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
          ? [name.textContent]
          : [];
      }),
    );
  const [playing, ranked] = [new Set<string>(), new Set<string>()];
  for (let turn = 1; turn <= 8 && Math.min(playing.size, ranked.size) < names.length; turn++) {
    const pages = await textOf(wall, '.boards .page');
    await wall.clock.setFixedTime(date.getTime() + turn * 10_000);
    await expect.poll(() => textOf(wall, '.boards .page')).not.toBe(pages);
    for (const name of await namesInSight('.board-card .name')) playing.add(name);
    for (const name of await namesInSight('.line strong')) ranked.add(name);
  }
  expect([playing, ranked]).toEqual([new Set(names), new Set(names)]);
  expect(await wall.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);
});
