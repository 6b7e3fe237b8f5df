import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { PUZZLES } from '../../src/features/puzzles/collection';
import { expectAccessible } from '../support/axe';
import { storedGames, useBrowser } from '../support/browser';
import { gameAfter } from '../support/core';
import { mousePlayer, place } from '../support/players';
import { BAD_MOVE, BEST_MOVES, BLUNDER, nearlyWon, storedResults } from '../support/progress';
import { placementOf } from '../support/puzzles';
import { CAPTURE_ROUND } from '../support/rounds';
import { button, expectText, savedGameOf, storedText } from '../support/screen';

const visit = useBrowser();

async function resign(page: Page) {
  await button(page, 'Resign').click();
  await button(page, 'Resign the match').click();
}

test('a newcomer plays level 0, and a win gives a rating that chooses level 1', async () => {
  const { game, last } = nearlyWon();
  await expectText(await visit(), '.chosen', 'Level 0');
  const page = await visit({ game });
  await place(mousePlayer(page), last);
  await expectText(page, 'dialog', /You win the match.*Your rating: \d+ \+\d+/);
  await expectAccessible(page);
  await button(page, 'Play level 1').click();
  await expectText(page, '.supply .role', 'Level 1');

  await button(page, 'Menu').click();
  await expectText(page, '.chosen', 'Level 1');
  await button(page, /^Progress/).click();
  await page.reload();
  await expectText(page, 'main', 'after 1 match against the computer');
  expect(await page.getByRole('img', { name: /^A graph of your rating/ }).count()).toBe(1);
  await expectAccessible(page);
});

test('a win after a hint is not rated, even across a reload', async () => {
  const { game, last } = nearlyWon();
  const page = await visit({ game });
  await button(page, 'Hint').click();
  await expect.poll(async () => (await savedGameOf(page)).helped).toBe(true);
  await page.reload();
  await place(mousePlayer(page), last);
  await expectText(page, 'dialog', 'Not rated, as you had a hint');
  expect(await storedText(page, 'cathedral.rating')).toBeNull();
});

test('resigning is a loss, which a second try does not change', async () => {
  const game = gameAfter(CAPTURE_ROUND.slice(0, 3), { computer: 'light', level: 3 });
  const page = await visit({ game, storage: { 'cathedral.rating': storedResults('2w 2w 3l') } });
  await resign(page);
  await expectText(page, 'dialog', /You resigned.*Your rating: \d+ −\d+/);
  const results = await storedText(page, 'cathedral.rating');
  await button(page, 'Close').click();
  await button(page, 'Undo').click();
  await resign(page);
  await expectText(page, 'dialog', 'A second try is not rated.');
  expect(await storedText(page, 'cathedral.rating')).toBe(results);
});

test('a handicap against the computer goes to the person, whatever their colour', async () => {
  const page = await visit();
  await button(page, 'Options').click();
  await page.getByRole('radio', { name: '1', exact: true }).check();
  await page.getByRole('radio', { name: 'Light' }).check();
  await page.getByRole('radio', { name: 'You' }).check();
  await expectText(page, 'dialog', 'is not rated');
  await button(page, 'Play').click();
  expect(await savedGameOf(page)).toMatchObject({ level: 1, computer: 'dark', rules: 'standard,head-start=light:1' });
});

test('the puzzle rating chooses the next puzzle, and only a first go changes it', async () => {
  const page = await visit({
    route: '#puzzles',
    storage: { 'cathedral.puzzleRating': storedResults('1500w 1500w 1500w 1500w 1500w 1500w') },
  });
  await button(page, 'Carry on').click();
  await button(page, 'Hint').click();
  expect(PUZZLES.find(({ id }) => page.url().includes(id))?.difficulty).toBe('hard');
  const results = await storedText(page, 'cathedral.puzzleRating');
  expect(results).toMatch(/"against":1500,"score":0/);
  await page.reload();
  await button(page, 'Solution').click();
  expect(await storedText(page, 'cathedral.puzzleRating')).toBe(results);
});

test('a reviewed blunder comes back as a puzzle, and rests once it is put right at the first go', async () => {
  const { text } = BLUNDER.position;
  const game = gameAfter([BAD_MOVE.move], { start: text, computer: text.includes('.dark') ? 'light' : 'dark' });
  const page = await visit({ route: '#games', storage: storedGames(game) });
  const player = mousePlayer(page);
  await button(page, 'Review').click();
  await expect.poll(() => storedText(page, 'cathedral.blunders')).toContain(BAD_MOVE.move);
  await page.goto(page.url().replace(/#.*/, '#puzzles'));
  await button(page, 'Put them right').click();
  await place(player, placementOf(BAD_MOVE));
  await expectText(page, '.status', `That loses ${BAD_MOVE.loss} points.`);
  await expectAccessible(page);
  await page.reload();
  await place(player, placementOf(BEST_MOVES[1]!));
  await expectText(page, '.status', /That puts it right!.*in 3 days/);
  await player.press('Next puzzle');
  await expectText(page, '.blunders', 'Coming back later: 1.');
});
