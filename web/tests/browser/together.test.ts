import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { secondTab, useBrowser } from '../support/browser';
import { gameAfter, outcomeOf } from '../support/core';
import { savedBy } from '../support/files';
import { mousePlayer, place } from '../support/players';
import { CAPTURE_ROUND, SKIPPING_ROUND } from '../support/rounds';
import { button, expectText, savedGameOf, supplyButton } from '../support/screen';

const visit = useBrowser();

const START = new Date(2027, 0, 1, 12);
const names = { dark: 'Ann', light: 'Bob' };
const setClock = (page: Page, seconds: number) => page.clock.setFixedTime(START.getTime() + seconds * 1000);
const expectClock = (page: Page, colour: string, face: string) =>
  expectText(page, `[role=timer][aria-label^=${colour}]`, face);
const build = (page: Page, turn: number) =>
  place(mousePlayer(page), outcomeOf(gameAfter(CAPTURE_ROUND.slice(0, turn)), CAPTURE_ROUND[turn]!).built);

test('two people play by name on a clock that outlasts a reload, until a flag falls', async () => {
  const page = await visit({ date: START });
  await button(page, /^Play together/).click();
  await page.getByRole('textbox', { name: 'Dark' }).fill('<b>Bob');
  await page.getByRole('textbox', { name: 'Light' }).fill('Ann');
  await button(page, 'Swap colours').click();
  await page.getByLabel('3+2').check();
  await expectAccessible(page);
  await button(page, 'Play').click();
  await expectText(page, '.status h2', '<b>Bob’s turn');
  await build(page, 0);
  await setClock(page, 30);
  await build(page, 1);
  await expectClock(page, 'Dark', '2:32');

  await setClock(page, 90);
  await page.reload();
  await expectText(page, '.advice', 'The clock is paused');
  await setClock(page, 5000);
  await expectClock(page, 'Light', '2:00');
  await supplyButton(page, 'inn').click();
  await setClock(page, 5060);
  await button(page, 'Menu').click();
  await button(page, /^Continue your match/).click();
  await expectClock(page, 'Light', '1:00');
  await expectAccessible(page);
  await button(page, 'Resume').click();
  await setClock(page, 5121);
  await button(page, 'Pause').click();
  await expectText(page, 'dialog', /Ann wins the match.*<b>Bob ran out of time/);

  await page.getByRole('dialog').getByRole('button', { name: 'Menu' }).click();
  await button(page, /^My games/).click();
  await expectText(page, 'li', /Ann won on time Ann – <b>Bob.*3\+2/);
  const { text } = await savedBy(button(page, 'Save as SGF'));
  for (const part of ['PB[Ann]', 'PW[<b>Bob]', 'TM[180]', 'BL[152]']) expect(text).toContain(part);
});

test('a tab that stands back does not write its clock over the other tab’s move', async () => {
  const game = gameAfter(CAPTURE_ROUND.slice(0, 1), { clock: { seconds: 600, increment: 0 } });
  const first = await visit({ game, date: START });
  await button(first, 'Resume').click();
  await build(await secondTab(first), 1);
  await expectText(first, 'h1', 'Open in another tab');
  expect((await savedGameOf(first)).rounds).toEqual([CAPTURE_ROUND.slice(0, 2)]);
});

test('after an uneven match the loser is offered help, and keeps it in the other colour', async () => {
  const page = await visit({ game: gameAfter(SKIPPING_ROUND, { names, rules: 'standard,rounds=1' }) });
  await expectText(page, 'dialog', /Bob wins the match.*For a closer match: Ann: a/);
  await button(page, 'Rematch on these terms').click();
  const { names: seated, rules } = await savedGameOf(page);
  expect(seated).toEqual({ dark: 'Bob', light: 'Ann' });
  expect(rules).toMatch(/(head-start|bonus)=light:/);
});
