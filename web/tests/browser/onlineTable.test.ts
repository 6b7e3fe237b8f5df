/** The table of an online game: draws, gifts of time, ratings, days for each move, and tournaments. */
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { onlineLink } from '../../src/model/links/online';
import { expectAccessible } from '../support/axe';
import { useBrowser } from '../support/browser';
import { signOut } from '../support/club';
import { gameAfter, outcomeOf } from '../support/core';
import { sitAsPlayer } from '../support/duel';
import { GameServer } from '../support/gameServer';
import { expectPieces, goTo, makePlayer, OUTAGE, SMALL } from '../support/online';
import { mousePlayer, place } from '../support/players';
import { CAPTURE_ROUND } from '../support/rounds';
import { expectNotice, expectText, ghostOf, savedGameOf, textOf } from '../support/screen';
import { CLOCK, press, sitOnline } from '../support/screens/steps';
import { Evening } from '../support/tournaments';

const server = new GameServer();
const visit = useBrowser({ api: server.proxy });
const arrive = () => visit({ device: SMALL, tolerated: OUTAGE });

const build = (page: Page, index: number) =>
  place(mousePlayer(page), outcomeOf(gameAfter(CAPTURE_ROUND.slice(0, index)), CAPTURE_ROUND[index]!).built);

test('guests give time and agree to a draw, which My games and the review then show', async () => {
  const page = await arrive();
  const asBob = await sitOnline(page);
  const bobsSeconds = async () =>
    (await textOf(page, '.player:not(.home) .clock')).split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  const before = await bobsSeconds();
  await expectNotice(page, '.news', 'You gave 15 seconds', () => press('More', 'Give 15 seconds')(page));
  expect(await bobsSeconds()).toBe(before + 15);

  await press('More', 'Offer a draw', 'Withdraw')(page);
  await page.locator('.proposal').waitFor({ state: 'detached' });
  await press('More')(page);
  expect(await textOf(page, 'dialog'), 'once a turn').not.toContain('Offer a draw');
  await press('Cancel')(page);

  await asBob({ type: 'offer', what: 'draw' });
  await expectText(page, '.proposal', 'Bob offers a draw');
  await press('Accept')(page);
  await expectText(page, 'dialog', /The match is drawn By agreement/);
  expect((await savedGameOf(page)).earlyResult).toEqual({ ending: 'agreed', winner: null });
  await page.locator('dialog').getByRole('button', { name: 'Review' }).click();
  await expectText(page, 'main', 'Drawn by agreement');
  await goTo(page, '#games');
  await expectText(page, 'li h3', 'Drawn by agreement');
});

test('a rated game has no takebacks or seat to move, shows the new ratings, and has a rated rematch', async () => {
  const page = await arrive();
  const { asOpponent } = await sitAsPlayer(page, ['Ann', 'Bob'], 5, { ...CLOCK, rated: true });
  await expectText(page, '.supply header', /You 1500\?.*Bob 1500\?/);
  await expectText(page, 'h1', 'Rated');
  await press('More')(page);
  expect(await textOf(page, '.actions, dialog')).not.toMatch(/Undo|another device|Try moves/);
  await press('Cancel')(page);
  await build(page, 5);
  await expectText(page, '.status h2', 'Bob’s turn');

  await asOpponent({ type: 'resign' });
  const ratings = /Ann .*1662 \+162 .*Bob .*1338 −162/;
  await expectText(page, 'dialog li', ratings);
  await expectAccessible(page);
  await asOpponent({ type: 'offer', what: 'rematch' });
  await page.locator('dialog').getByRole('button', { name: 'Accept' }).click();
  await expectText(page, '.status h2', 'Your turn');
  await expectText(page, '.supply header', /Bob 1338\?.*You 1662\?/);
  await page.goBack();
  await page.reload();
  await expectText(page, 'dialog li', ratings);
});

test('with days for each move, tried moves are never played, even when the opponent moves meanwhile', async () => {
  const page = await arrive();
  const { id, asOpponent } = await sitAsPlayer(page, ['Cy', 'Dee'], 4, { days: 3 });
  await expectText(page, '.clock', /^(2 d 23 h|3 d 0 h)$/);
  await press('Try moves')(page);
  await build(page, 4);
  await expectText(page, '.status h2', 'Try a move for Dark');
  await asOpponent({ type: 'move', turn: 5, move: CAPTURE_ROUND[4] });
  await expectText(page, '.proposal', 'The game has moved on, and it is your turn');
  await build(page, 5);
  await expectPieces(page, 6);
  await expectAccessible(page);
  await press('Show it')(page);
  await expectPieces(page, 5);
  expect(await asOpponent({ type: 'look', games: [id] })).toMatchObject({ games: [{ to_move: 'dark' }] });

  await press('More', 'Try moves')(page);
  await build(page, 5);
  await press('To the game')(page);
  await expectPieces(page, 5);
  expect(await ghostOf(page), 'the move that was tried is in hand').toBe(CAPTURE_ROUND[5]);
  await press('Build')(page);
  await expectText(page, '.status h2', 'Dee’s turn');
});

test('a guest’s seat becomes the player’s on signing in, and is gone from the browser on signing out', async () => {
  const page = await arrive();
  await sitOnline(page);
  const seats = () => page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes('.seat.')));
  await makePlayer(page, 'Gwen');
  await page.reload();
  await expect.poll(async () => (await seats()).join()).toContain('"secret":null');
  await expectText(page, '.supply header', /You 1500/);
  await signOut(page);
  await expectText(page, '.status', /Gwen’s turn You are watching/);
  expect(await seats()).toEqual([]);
});

test('a tournament’s game counts down to a forfeit, can only be resigned, and leads back', async () => {
  const page = await arrive();
  const evening = await Evening.on(page, 'Olga', ['Eve'], { system: 'round-robin' });
  await evening.admit('Flo');
  await evening.organise('start');
  await goTo(page, onlineLink((await evening.state()).pairings[0]!.game!));
  await expectText(page, '.clock-note', /Move within \d+:\d\d, or you forfeit|Time for the first move: \d+:\d\d/);
  await press('More')(page);
  expect(await textOf(page, '.actions, dialog')).not.toMatch(/Undo|Cancel the game|Give/);
  await press('Resign', 'Resign the match')(page);
  await expectText(page, 'dialog', 'Eve wins the match');
  expect(await textOf(page, 'dialog')).not.toContain('Rematch');
  await page.locator('dialog').getByRole('button', { name: 'Back to the tournament' }).click();
  await expectText(page, 'h1', 'Club evening');
});
