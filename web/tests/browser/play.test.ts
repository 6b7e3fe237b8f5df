import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser';
import { gameAfter, matchOf, outcomeOf } from '../support/core';
import { mousePlayer, place } from '../support/players';
import { CAPTURE_ROUND, SKIPPING_ROUND } from '../support/rounds';
import { button, expectNotice, expectText, savedGameOf, squaresOf, supplyButton, textOf } from '../support/screen';
import { prolongSearches } from '../support/searches';

const visit = useBrowser();

test('the options reach the game, and rules that cannot work are refused with a mend', async () => {
  const page = await visit();
  await button(page, /^Play together/).click();
  await page.getByLabel('Tabletop').check();
  await button(page, 'House rules…').click();
  await page.getByLabel('There is no cathedral').check();
  await expectText(page, 'dialog [role=alert]', 'the whole city at once');
  await button(page, 'Make the largest area safe').click();
  await page.getByLabel('Rounds in a match').selectOption('4');
  await button(page, 'Use these rules').click();
  await page.reload();
  await button(page, 'Play').click();

  await expectText(page, 'h1', 'Round 1 of 4');
  expect(await textOf(page, '.status h2')).toMatch('Dark’s turn');
  expect((await savedGameOf(page)).rules).toBe('tabletop,cathedral-start=none,largest-area=safe,rounds=4');
});

test('a reload loses nothing, and undo takes back the move with the reply to it', async () => {
  const game = gameAfter(CAPTURE_ROUND.slice(0, 3), { computer: 'light' });
  const page = await visit({ game });
  await place(mousePlayer(page), outcomeOf(game, 'd8,c9,d9,e9,c10').built);
  await expect.poll(() => page.locator('.status li').count()).toBe(5);
  const before = await squaresOf(page, '.piece');

  await page.reload();
  await expect.poll(() => squaresOf(page, '.piece')).toEqual(before);
  await button(page, 'Menu').click();
  await button(page, /^Continue your match/).click();
  await button(page, 'Undo').click();
  expect((await squaresOf(page, '.piece')).sort()).toEqual(CAPTURE_ROUND.slice(0, 3).sort());
  await expectText(page, '.status h2', 'Your turn');
});

test.each([
  { action: 'undoing', buttons: ['Undo'], turnsLeft: 0 },
  { action: 'leaving', buttons: ['Menu'], turnsLeft: 1 },
  { action: 'resigning', buttons: ['Resign', 'Resign the match'], turnsLeft: 1 },
])('$action ends the computer’s search at once', async ({ buttons, turnsLeft }) => {
  const page = await visit({ game: gameAfter([], { computer: 'dark', level: 8 }) });
  await prolongSearches(page);
  const started = page.waitForEvent('worker');
  await button(page, 'Build').click();
  const ended = (await started).waitForEvent('close');
  for (const name of buttons) await button(page, name).click();
  await ended;
  expect((await savedGameOf(page)).rounds[0]).toHaveLength(turnsLeft);
});

test('one button builds out a settled round, and one undo takes all of it back', async () => {
  const page = await visit({ game: gameAfter(CAPTURE_ROUND.slice(0, 22)) });
  await button(page, 'Build out').click();
  await expectText(page, 'dialog h2', /round 1/i);
  expect(matchOf(await savedGameOf(page)).phase).toBe('round-over');

  await button(page, 'Close').click();
  await button(page, 'Undo').click();
  expect((await savedGameOf(page)).rounds).toEqual([CAPTURE_ROUND.slice(0, 22)]);
});

test('a skipped turn is announced, and what no longer fits is dimmed', async () => {
  const game = gameAfter(SKIPPING_ROUND.slice(0, 20));
  const page = await visit({ game });
  const { built } = outcomeOf(game, 'e5');
  await expectNotice(page, '.banner', 'Dark has no move and is skipped.', () => place(mousePlayer(page), built));
  expect(await textOf(page, '.status h2')).toMatch('Light’s turn');
  expect(await textOf(page, '.supply[aria-label^="Dark"] .dimmed')).toBe('Academy Castle Infirmary Square');

  await supplyButton(page, 'infirmary').click();
  await expectText(page, '.advice', 'There is no room left for the infirmary.');
});
