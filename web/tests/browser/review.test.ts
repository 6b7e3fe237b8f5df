import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { lostBy } from '../../src/core/result';
import { reviewLink } from '../../src/model/links/review';
import { expectAccessible } from '../support/axe';
import { PHONE, useBrowser } from '../support/browser';
import { gameAfter, matchOf, outcomeOf } from '../support/core';
import { isInSight } from '../support/fit';
import { mousePlayer, place } from '../support/players';
import { BEFORE_DOUBLE_CAPTURE, CAPTURE_ROUND } from '../support/rounds';
import { button, expectText, squaresOf, storedText, textOf } from '../support/screen';
import { prolongSearches } from '../support/searches';

const visit = useBrowser();

/** The second half of a round, which is quick to analyse. */
const start = matchOf(gameAfter(CAPTURE_ROUND.slice(0, 12))).position.key.text;
const MOVES = CAPTURE_ROUND.slice(12);
const after = (turns: number) => gameAfter(MOVES.slice(0, turns), { start });

const open = (page: Page, link: string) => page.evaluate((hash) => (location.hash = hash), link);

test('one click after a game opens on its worst move, agrees with the hint, and judges a second try', async () => {
  const page = await visit({ game: after(MOVES.length) });
  await button(page, 'Review').click();
  await page.getByRole('slider').waitFor();
  await page.getByRole('progressbar').waitFor({ state: 'detached', timeout: 60_000 });
  await expectText(page, '[role=status]', /A (mistake|blunder): it loses/);
  await expectAccessible(page);
  const at = Number(await page.getByRole('slider').getAttribute('aria-valuenow'));
  const [better = ''] = await squaresOf(page, '.suggestion');
  const before = after(at - 1);

  const player = mousePlayer(page);
  await button(page, 'Try again').click();
  await place(player, outcomeOf(before, MOVES[at - 1]!).built);
  await expectText(page, '[role=status]', 'Not yet: that loses');
  await button(page, 'Try again').click();
  await place(player, outcomeOf(before, better).built);
  await expectText(page, '[role=status]', 'Yes, that is the best move.');

  await page.reload();
  await expectText(page, '[role=status] h2', `${at}. `);
  expect([await page.getByRole('progressbar').count(), page.workers()]).toEqual([0, []]);

  // Each arrow leads to the screen that opened its own, even after a reload.
  await button(page, 'Analyse').click();
  await button(page, 'Back to the review').click();
  await expectText(page, '[role=status] h2', `${at}. `);
  await button(page, 'Back to the game').click();
  await button(page, 'Rematch').waitFor();

  const playing = await visit({ game: before });
  await button(playing, 'Hint').click();
  await button(playing, 'Show me').click();
  await expect.poll(() => squaresOf(playing, '.ghost')).toEqual([better]);
});

test('a review fills in, can be cancelled and resumed, and steps by touch', async () => {
  const page = await visit({ device: PHONE });
  const restoreSearches = await prolongSearches(page, 1);
  await open(page, reviewLink(gameAfter(CAPTURE_ROUND)));
  await expectText(page, '.progress', /Analysing [1-9]\d* of 26/);
  await expectText(page, 'h1', 'After round 1');
  expect(await button(page, 'Menu').getAttribute('href')).toBe('#menu');
  await button(page, 'Cancel').tap();
  await expectText(page, '.progress', /Stopped at [1-9]/);
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, 'Next').tap();
  await button(page, 'Next').tap();
  await expect.poll(() => squaresOf(page, '.piece')).toHaveLength(2);
  await expectAccessible(page);
  // On a phone the help is long enough to scroll.
  await button(page, 'Help').tap();
  await expectAccessible(page);
  await button(page, 'Done').tap();
  const stopped = await textOf(page, '.progress');
  await restoreSearches();
  await button(page, 'Resume').tap();
  await expect.poll(async () => /\d+/.exec(await textOf(page, '.progress'))?.[0]).not.toBe(/\d+/.exec(stopped)?.[0]);
});

test('on a small phone the mistakes are in sight, and their lines can be walked by touch', async () => {
  const device = { ...PHONE, viewport: { width: 320, height: 568 } };
  const page = await visit({ device, route: reviewLink(after(MOVES.length)) });
  await page.getByRole('slider').waitFor();
  await page.getByRole('progressbar').waitFor({ state: 'detached', timeout: 60_000 });
  const points = page.getByRole('region', { name: 'Turning points' }).getByRole('button');
  await expectText(page, '.commentary', /A (mistake|blunder): it loses .* squares\. \w.+\. Better is/);
  expect([await isInSight(page, '[aria-label="Turning points"] button'), await isInSight(page, '.commentary')]).toEqual(
    [true, true],
  );

  const worst = await textOf(page, '.commentary');
  await button(page, 'Next mistake').tap();
  await expect.poll(() => textOf(page, '.commentary')).not.toBe(worst);
  await points.first().tap();
  const [[played], [better]] = [await squaresOf(page, '.mistake'), await squaresOf(page, '.suggestion')];
  await button(page, 'Why?').tap();
  await expectText(page, '.why', /^Why the \w+ at \w+\? \w/);
  await button(page, 'Close the answer').tap();

  await button(page, 'Show me').tap();
  await button(page, 'The better line').tap();
  expect([
    await squaresOf(page, '.last'),
    await squaresOf(page, '.suggestion'),
    await squaresOf(page, '.mistake'),
  ]).toEqual([[better], [better], [played]]);
  await button(page, 'End').tap();
  await expectText(page, '.commentary', 'This line ends');
  const won = await squaresOf(page, '.won');
  expect(won[0]).not.toBe('');
  await button(page, 'What follows').tap();
  await expectText(page, '.commentary', 'This line ends');
  expect(await squaresOf(page, '.lost')).toEqual(won);
  await expectAccessible(page);
  await button(page, 'Review').tap();
  expect(await squaresOf(page, '.last')).toEqual([played]);
});

test('the person’s own blunder is explained to them, and kept for the puzzles', async () => {
  const game = gameAfter(BEFORE_DOUBLE_CAPTURE, { computer: 'dark', earlyResult: lostBy('light', 'resigned') });
  const page = await visit({ game, route: reviewLink(game) });
  await expect
    .poll(() => textOf(page, '.commentary'), { timeout: 60_000 })
    .toMatch(/This lets Dark build .* captures .*your /);
  await expect.poll(() => storedText(page, 'cathedral.blunders')).toContain(`"turn":"${BEFORE_DOUBLE_CAPTURE.at(-1)}"`);
});

test('a damaged link says what is wrong, as text', async () => {
  const page = await visit();
  await open(page, reviewLink(gameAfter([CAPTURE_ROUND[0]!, '<b>x</b>'])));
  await expectText(page, '[role=alert]', /round 1, move 2, .<b>x<\/b>/);
  await expectAccessible(page);
});
