import { expect, test } from 'vitest';
import { sure } from '../../src/core/core';
import { expectAccessible } from '../support/axe';
import { PHONE, useBrowser } from '../support/browser';
import { book, core, gameAfter, matchOf } from '../support/core';
import { button, expectText, savedGameOf, squaresOf, textOf } from '../support/screen';

const host = { hasBook: true };
const visit = useBrowser({
  intercept(request, response, next) {
    if (host.hasBook || !request.url?.endsWith('.bin')) return next();
    response.writeHead(200).end('<!doctype html>');
  },
});

const repliesAfter = (moves: string[]) => sure(core.bridge.bookReplies(book, matchOf(gameAfter(moves)).position.key));

test('the places are ranked, and a line is followed, taken back and analysed', async () => {
  const page = await visit();
  await button(page, /^Openings/).click();
  await page.locator('ol a').first().waitFor();
  const leads = (await textOf(page, '.lead')).match(/\d+\.\d\d/g)?.map(Number) ?? [];
  expect(leads).toHaveLength(56);
  expect(leads).toEqual(leads.toSorted((a, b) => a - b));
  await expectAccessible(page);

  await page.locator('ol a').first().click();
  await expectText(page, 'h2', /Dark to move/i);
  const [cathedral = ''] = await squaresOf(page, '.piece');
  const [best] = repliesAfter([cathedral]);
  await expectText(page, '.value', new RegExp(`^Dark by ${best?.margin.toFixed(1)}`));
  await expectAccessible(page);

  await page.locator('ol a').first().click();
  await expectText(page, 'h2', /Light to move/i);
  await page.reload();
  await expect.poll(async () => (await squaresOf(page, '.piece')).sort()).toEqual([cathedral, best?.move].sort());
  await button(page, 'Back').click();
  await expectText(page, 'h2', /Dark to move/i);
  await button(page, 'Analyse').click();
  await expectText(page, 'h1', /Analysis/i);
  expect(await squaresOf(page, '.piece')).toEqual([cathedral]);
});

test('on a phone, Light builds first, and level 8 plays on from the book', async () => {
  const page = await visit({ device: PHONE });
  await button(page, /^Openings/).tap();
  await page.getByLabel('Light', { exact: true }).tap();
  await expectText(page, '.summary', 'where Dark can put the cathedral');
  await page.locator('ol a').last().tap();
  await expectText(page, 'h2', /Light to move/i);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.goBack();
  await page.locator('ol li:last-child a:focus').waitFor();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(3000);
  await page.keyboard.press('Enter');

  await button(page, 'Play on').tap();
  await page.getByLabel('Dark', { exact: true }).tap();
  await page.getByLabel('8', { exact: true }).tap();
  await button(page, 'Start').tap();
  await expectText(page, '.status h2', /Your turn/i);
  const { id, start, rounds } = await savedGameOf(page);
  const search = { position: { rules: 'standard', text: start ?? '' }, level: 8, seed: id, lead: null, book };
  expect(rounds.flat()).toEqual([sure(core.bridge.chooseMove(search))]);
});

test('a proven line says so, and a place says what proving it would cost', async () => {
  const page = await visit({ device: PHONE });
  await button(page, /^Openings/).tap();
  await page.getByLabel('Light', { exact: true }).tap();
  await page.getByText('Is it proven?').tap();
  await expectText(page, 'details', /Not for the whole game.*roughly [\d,.]+ \w+\..*proven wins for Light/s);
  await expectAccessible(page);
  await page.locator('details').getByRole('link', { name: 'h8', exact: true }).tap();
  await expectText(page, '.proof', 'Proven: Light can force a win from here');

  await button(page, 'All places').tap();
  await page.locator('ol a').last().tap();
  await expectText(page, '.cost', /No win is proven for this place.*95% interval: \d/);
  expect(await page.locator('.proof').count()).toBe(0);
});

test('a bad link and a missing book are named, and the computer plays without it', async () => {
  host.hasBook = false;
  const game = gameAfter([], { computer: 'light', level: 7 });
  const page = await visit({ game });
  await expectText(page, '.status li', 'Light: cathedral');
  await page.goto(page.url().replace(/#.*/, '#openings?v=1&moves=a1,<b>'));
  await expectText(page, 'main', 'Move 1, “a1,<b>”');
  await button(page, 'See every opening').click();
  await expectText(page, 'h1', /The opening book did not load/i);
  host.hasBook = true;
  await button(page, 'Reload').click();
  await expectText(page, '.summary', /is \+\d\.\d ± /);
});
