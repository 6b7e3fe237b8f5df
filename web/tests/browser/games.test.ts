import { lostBy } from '../../src/core/result';
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { PHONE, storedGames, useBrowser } from '../support/browser';
import { gameAfter } from '../support/core';
import { CAPTURE_ROUND } from '../support/rounds';
import { button, expectText, squaresOf, textOf } from '../support/screen';

const visit = useBrowser();

const opening = CAPTURE_ROUND.slice(0, 5);
const storage = storedGames(
  gameAfter(opening, { id: 1, computer: 'light', level: 2, earlyResult: lostBy('dark', 'resigned') }),
  gameAfter(opening, { id: 2, computer: 'light', level: 2, earlyResult: lostBy('light', 'resigned') }),
  gameAfter(CAPTURE_ROUND, { id: 3, rules: 'standard,rounds=1' }),
  gameAfter(opening, { id: 4, computer: 'light', level: 4 }),
);
const HEADINGS = /^In round 1 of 2 (Dark|Light) won by \d+ You won by resignation You lost by resignation$/;

test('a new match leaves the old one in My games, to be continued, deleted and brought back', async () => {
  const page = await visit({ device: { ...PHONE, colorScheme: 'dark' }, storage });
  await button(page, 'Start a new match').tap();
  await button(page, 'Menu').tap();
  await button(page, 'My games').tap();
  await expectText(page, 'li h3', HEADINGS);
  await page.getByText('Results by level').tap();
  await expectText(page, 'tbody', /^2 \w+ 1 0 1$/);

  await button(page, 'Delete').last().tap();
  await expectText(page, 'tbody', /^2 \w+ 1 0 0$/);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expectText(page, 'li h3', HEADINGS);
  await button(page, 'Delete').nth(1).tap();
  const remaining = /^In round 1 of 2 You won by resignation You lost by resignation$/;
  await expectText(page, 'li h3', remaining);
  await page.reload();
  await expectText(page, 'li h3', remaining);

  await button(page, 'Review').last().tap();
  await expectText(page, 'h1', 'Review');
  await page.goBack();
  await page.getByLabel('Unfinished').tap();
  await expectText(page, 'li h3', /^In round 1 of 2$/);
  await button(page, 'Continue').tap();
  await expect.poll(async () => (await squaresOf(page, '.piece')).sort()).toEqual(opening.toSorted());
});

test('exported games arrive whole in another browser, and a wrong file is refused', async () => {
  const page = await visit({ route: '#games', storage });
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);

  const other = await visit({ route: '#games' });
  await expectText(other, 'main', 'No games yet');
  await expectAccessible(other);
  const [chooser] = await Promise.all([other.waitForEvent('filechooser'), button(other, 'Import').click()]);
  await chooser.setFiles({ name: '<b>.json', mimeType: 'application/json', buffer: Buffer.from('[]') });
  await expectText(other, '[role=status]', 'Nothing was imported. <b>.json: it is not a file from Export');
  await chooser.setFiles(await download.path());
  await expectText(other, '[role=status]', 'Imported 4 games.');
  await other.reload();
  await expectText(other, 'li', await textOf(page, 'li'));
  await expectAccessible(other);
});

test('hundreds of games all count, and are drawn a page at a time', async () => {
  const lost = (id: number) =>
    gameAfter(opening, { id, computer: 'light', level: 1, earlyResult: lostBy('dark', 'resigned') });
  const games = storedGames(...Array.from({ length: 500 }, (_, id) => lost(id)));
  const page = await visit({ route: '#games', storage: games });
  await expectText(page, 'tbody', /0 0 500$/);
  expect(await page.locator('li').count()).toBe(20);
  await button(page, 'Show more of the 500').click();
  await expect.poll(() => page.locator('li').count()).toBe(40);
});
