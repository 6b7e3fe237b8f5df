/** What a club's player must be able to see, and to tell apart, on a phone. */
import { expect, test } from 'vitest';
import { clubLink, tournamentLink } from '../../src/model/links/club';
import { onlineLink } from '../../src/model/links/online';
import { PHONE, useBrowser } from '../support/browser';
import { gameAfter, matchOf } from '../support/core';
import { isInSight, misfitsOn } from '../support/fit';
import { GameServer } from '../support/gameServer';
import { askServer, chooseName, goTo } from '../support/online';
import { CAPTURE_ROUND } from '../support/rounds';
import { button, expectText } from '../support/screen';
import { sitOnline } from '../support/screens/steps';
import { Evening, member } from '../support/tournaments';

const server = new GameServer('--house-bots');
const visit = useBrowser({ api: server.proxy });
const arrive = (route = '#nowhere') => visit({ device: PHONE, route });

test('a call to a game leaves the title and the bar in sight, and the page’s end in reach', async () => {
  const page = await arrive();
  await sitOnline(page);
  await goTo(page, clubLink('leaderboard'));
  await expectText(page, 'aside', 'Your turn against');
  for (const selector of ['h1', 'nav', '.proposal']) expect(await isInSight(page, selector)).toBe(true);

  await goTo(page, '#menu');
  await expectText(page, 'aside', 'Your turn against');
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  expect(await isInSight(page, 'a[href="#games"]')).toBe(true);
});

test('a new player sees that their search has begun, and can take a bot instead', async () => {
  const page = await arrive('#online');
  await page.getByRole('radio', { name: 'Anybody' }).check();
  await chooseName(page, 'Nina');
  await expectText(page, '.seeking', 'Looking for an opponent');
  await expect.poll(() => isInSight(page, '.seeking')).toBe(true);

  await button(page, 'Play a bot').tap();
  await expect.poll(async () => (await askServer(page, [{ type: 'pool' }])).seeks).toEqual([]);
  await button(page, 'Play the bot').tap();
  await expectText(page, 'h1', 'Round 1 of 2');
});

test('a game’s rounds are not taken for the tournament’s', async () => {
  const [desk, phone] = [await arrive(), await arrive()];
  const evening = await Evening.on(desk, 'Olga', [], { rounds: 4 });
  const players = [await member(desk, 'Ann'), await member(phone, 'Bob')];
  for (const { ask } of players) await ask({ type: 'tournament-join', tournament: evening.id });
  await goTo(phone, tournamentLink(evening.id));
  await expectText(phone, '.facts', '1 round with 2 players');

  await evening.organise('start');
  await expectText(phone, 'h1', 'Game round 1 of 2');
  const { game, dark } = (await evening.state()).pairings[0]!;
  expect(phone.url()).toContain(onlineLink(game!));
  for (const { ask } of players) await ask({ type: 'open', game });
  for (const [index, { mover, turn: move }] of matchOf(gameAfter(CAPTURE_ROUND)).turns.entries()) {
    const { ask } = players.find(({ id }) => (id === dark) === (mover === 'dark'))!;
    await ask({ type: 'move', turn: index + 1, move });
  }
  await expectText(phone, 'dialog .next-round', 'This game is not over.');
  expect(await misfitsOn(phone)).toEqual([]);
  await button(phone, 'Play on').last().tap();
  await expectText(phone, 'h1', 'Game round 2 of 2');
});

test('a game that nobody came to says that both lose, and leads back to its tournament', async () => {
  const page = await arrive();
  const evening = await Evening.on(page, 'Otto', ['Cy', 'Dora'], { no_show_seconds: 1 });
  await evening.organise('start');
  await expect.poll(async () => (await evening.state()).pairings[0]?.result).toBe('none');
  await goTo(page, onlineLink((await evening.state()).pairings[0]!.game!));
  await expectText(page, 'dialog', 'Neither player came in time, so both lose');
  await button(page, 'Back to the tournament').last().tap();
  await expectText(page, '.rounds', 'No-show');
});
