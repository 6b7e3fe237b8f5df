import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { selected } from '../../src/features/puzzles/collection';
import { dayOf, puzzleOfDay } from '../../src/features/puzzles/daily';
import { expectAccessible } from '../support/axe';
import { PHONE, stored, useBrowser, type Visit } from '../support/browser';
import { keyboardPlayer, mousePlayer, place, touchPlayer, type Player } from '../support/players';
import { found, openingOf, placementOf, puzzleWhere, solutionOf } from '../support/puzzles';
import { button, expectText, ghostOf, squaresOf, storedText } from '../support/screen';
import type { Verdict } from '../../src/features/puzzles/verdicts';

const open = useBrowser();
/** The date decides the daily puzzle. */
const visit = (more: Visit) => open({ date: new Date(2027, 0, 1, 12), ...more });
const KEY = 'cathedral.puzzles';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

async function solve(page: Page, player: Player, solution: Verdict[]): Promise<void> {
  for (const verdict of solution) {
    await expect.poll(() => button(page, 'Hint').isEnabled()).toBe(true);
    await place(player, placementOf(verdict));
  }
  await expectText(page, '.status h2', 'Solved!');
}

describe('puzzles', () => {
  it('refutes a wrong move, takes an equally good one, and keeps the progress', async () => {
    const puzzle = puzzleWhere((each) => each.theme === 'escape' && (each.steps[0]?.sequels.length ?? 0) > 1);
    const wrong = found(openingOf(puzzle).find(({ loss, replies }) => loss > 0 && replies.length > 0));
    const page = await visit({ route: '#puzzles' });
    const player = mousePlayer(page);
    await page.getByText('Every escape puzzle').click();
    await expectAccessible(page);
    const name = `Escape ${selected({ theme: 'escape' }).indexOf(puzzle) + 1}`;
    await link(page, name).click();
    await expectText(page, '.status', `Escape, and win by ${puzzle.margin}`);
    expect(await squaresOf(page, '.endangered')).toEqual(puzzle.threatened);

    await place(player, placementOf(wrong));
    await expectText(page, '.status', `That loses ${wrong.loss} squares`);
    await expectText(page, '.status', new RegExp(`answers with the \\w+ on ${wrong.replies[0]?.replaceAll(',', ' ')}`));
    await expectAccessible(page);
    await player.press('Try again');
    await solve(page, player, solutionOf(puzzle, -1));
    await expectText(page, '.notes', 'Just as good a start');
    await expectAccessible(page);

    await player.press('Next puzzle');
    await expectText(page, '.status', 'Escape, and win by');
    expect(page.url()).not.toContain(puzzle.id);
    await link(page, 'All puzzles').click();
    await page.reload();
    await expectText(page, 'main', '1 of 240 solved, 0 at the first go');
    await page.getByText('Every escape puzzle').click();
    expect(await link(page, `${name}, solved`).count()).toBe(1);
  });

  it('gives hints and the solution by keyboard, and opens the line for analysis', async () => {
    const puzzle = puzzleWhere(
      (each) => each.theme === 'capture' && each.steps[0]?.sequels.length === 1 && each.steps.length === 2,
    );
    const best = found(solutionOf(puzzle)[0]);
    const page = await visit({ route: `#puzzles?id=${puzzle.id}` });
    await button(page, 'Hint').waitFor();
    await page.keyboard.press('h');
    await expectText(page, '.notes', `Use the ${best.kind}.`);
    await page.keyboard.press('h');
    expect([await ghostOf(page), ...(await squaresOf(page, '.suggestion'))]).toEqual([best.move, best.move]);
    await page.keyboard.press('Enter');
    await expectText(page, '.status', 'Find the next move.');
    await page.keyboard.press('v');
    await expectText(page, '.notes', 'which captures');
    await keyboardPlayer(page).press('Analyse');
    await expect.poll(() => page.url()).toContain(`from=${puzzle.position}&moves=${best.move}+`);
    expect(await storedText(page, KEY)).toBe(stored({ marks: { [puzzle.id]: 'tried' }, streak: null }));
  });

  it('carries a daily streak on by touch, and keeps what another tab solved meanwhile', async () => {
    const dates = Array.from({ length: 240 }, (_, days) => new Date(2027, 0, 1 + days, 12));
    const date = found(dates.find((each) => puzzleOfDay(dayOf(each)).theme === 'pack'));
    const storage = { [KEY]: stored({ marks: {}, streak: { day: dayOf(date) - 1, length: 4 } }) };
    const page = await visit({ device: PHONE, storage, route: '#puzzles', date });
    await expectText(page, '.daily', 'Streak: 4 days.');
    await link(page, 'Solve it').tap();

    const other = await page.context().newPage();
    const easy = puzzleWhere(({ theme, steps }) => theme === 'seal' && steps.length === 1);
    await other.goto(page.url().replace(/id=.*/, `id=${easy.id}`));
    await solve(other, keyboardPlayer(other), solutionOf(easy));
    await other.close();

    await solve(page, touchPlayer(page), solutionOf(puzzleOfDay(dayOf(date))));
    await expectText(page, '.notes', 'At the first go! Daily streak: 5 days.');
    await link(page, 'All puzzles').tap();
    await expectText(page, 'main', /Solved today.*2 of 240 solved, 2 at the first go/);
  });

  it('moves on to the new day in pages that were left open over midnight', async () => {
    const dates = Array.from({ length: 240 }, (_, days) => new Date(2027, 0, 1 + days, 23, 59));
    const date = found(dates.find((each) => puzzleOfDay(dayOf(each)).steps.length === 1));
    const day = dayOf(date);
    const later = (days: number) => new Date(2027, date.getMonth(), date.getDate() + days, 0, 1);
    const storage = { [KEY]: stored({ marks: {}, streak: { day: day - 1, length: 4 } }) };
    const page = await visit({ storage, route: '#puzzles', date });
    await link(page, 'Solve it').click();
    await expectText(page, 'h1', 'Daily puzzle');

    await page.clock.setFixedTime(later(1));
    await expectText(page, 'h1', 'Yesterday’s puzzle');
    await solve(page, keyboardPlayer(page), solutionOf(puzzleOfDay(day)));
    await expectText(page, '.notes', 'Daily streak: 5 days.');
    await link(page, 'All puzzles').click();
    await expectText(page, '.daily', 'Streak: 5 days. Solve it');

    await page.clock.setFixedTime(later(2));
    await expectText(page, '.daily', 'A new one every day.');
    expect(await link(page, 'Solve it').getAttribute('href')).toContain(puzzleOfDay(day + 2).id);
  });

  it('names a bad link and damaged progress, and still offers the puzzles', async () => {
    const page = await visit({ route: '#puzzles?id=<b>nope', storage: { [KEY]: stored({ marks: 7 }) } });
    await expectText(page, 'main', 'There is no puzzle called “<b>nope”');
    await expectText(page, 'body', 'Your puzzle progress could not be read');
    await expectText(page, 'main', '0 of 240 solved');
  });
});
