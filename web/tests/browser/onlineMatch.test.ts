import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { COLOURS, type Colour } from '../../src/core/types';
import { expectAccessible } from '../support/axe';
import { PHONE, useBrowser } from '../support/browser';
import { gameAfter, matchOf, outcomeOf, sensibleMove } from '../support/core';
import { GameServer } from '../support/gameServer';
import { goTo, linkOn, OUTAGE, SMALL } from '../support/online';
import { mousePlayer, place } from '../support/players';
import { CAPTURE_ROUND } from '../support/rounds';
import { button, expectNotice, expectText, squaresOf, textOf } from '../support/screen';

const server = new GameServer();
const visit = useBrowser({ api: server.proxy });

const arrive = (userAgent: string, route: string, device: object = SMALL, before?: () => void) =>
  visit({ device: { ...device, userAgent }, route, before, tolerated: OUTAGE });

/** A watcher's page would go on to the next round by itself after 15 seconds. No other timer is as long. */
function dropLongTimers() {
  const usual = window.setTimeout.bind(window);
  Object.assign(window, { setTimeout: (run: () => void, delay = 0) => (delay < 15_000 ? usual(run, delay) : 0) });
}

test(
  'two players and a watcher see a whole match through a disconnection and a crash',
  { timeout: 240_000 },
  async () => {
    const dark = await arrive('Ann', '');
    await button(dark, /^Play online/).click();
    await dark.getByLabel('Your name').fill('Ann');
    await dark.getByRole('radio', { name: 'Dark' }).check();
    await button(dark, 'Make the game').click();
    const { hash: invitation } = new URL(await linkOn(dark));

    const light = await arrive('Bob', invitation);
    await light.getByLabel('Your name').fill('Bob');
    await button(light, 'Accept').click();
    await expectText(dark, '.status h2', 'Bob’s turn');
    const watcher = await arrive('Cy', invitation, PHONE, dropLongTimers);
    await expectText(watcher, '.advice', 'You are watching');
    await expectText(dark, 'h1', '1 watching');
    await expect
      .poll(() => Promise.all([dark.title(), light.title()]))
      .toEqual(['Round 1 of 2 · Cathedral', '● Your turn · Round 1 of 2 · Cathedral']);

    const pages = { dark, light };
    const everybody = [dark, light, watcher];
    let game = gameAfter([]);
    const mover = () => matchOf(game).position.toMove as Colour;

    async function play(move: string) {
      const page = pages[mover()];
      await expectText(page, '.status h2', 'Your turn');
      await place(mousePlayer(page), outcomeOf(game, move).built);
      game = { ...game, rounds: game.rounds.with(-1, [...(game.rounds.at(-1) ?? []), move]) };
    }

    async function expectBoard(onPages: Page[]) {
      const pieces = matchOf(game).position.pieces.map(({ move }) => move);
      for (const page of onPages)
        await expect.poll(async () => (await squaresOf(page, '.piece')).sort()).toEqual(pieces.sort());
    }

    for (const [index, move] of CAPTURE_ROUND.entries()) {
      if (index === 6) {
        // Bob moves while he is cut off.
        await expectBoard(everybody);
        await expectNotice(dark, '.news', 'Bob has left', () => server.cutOff('Bob'));
        await expectText(light, '.connection', 'Connection lost');
        await play(move);
        await expectText(light, '.status h2', 'Move not sent yet');
        expect(await squaresOf(dark, '.piece')).toHaveLength(6);
        server.reconnect('Bob');
        await expectBoard(everybody);
        expect(await textOf(light, '.connection')).toBe('');
      } else if (index === 11) {
        // The server dies, and Ann moves before it is back.
        await expectBoard(everybody);
        await server.kill();
        for (const page of everybody) await expectText(page, '.connection', 'Connection lost');
        await play(move);
        await server.start();
        await expectBoard(everybody);
      } else if (index === CAPTURE_ROUND.length - 1) {
        const countdown = /it is your turn\. Your clock starts in \d+ seconds/;
        await expectNotice(dark, 'dialog .next-round', countdown, () => play(move));
      } else {
        await play(move);
      }
    }

    // The server has begun round 2, but each page keeps the final board until its person goes on.
    for (const page of everybody) await expectText(page, 'dialog h2', /round 1/i);
    await expectBoard(everybody);
    for (const page of [watcher, light, dark]) {
      if (page === dark) await expectAccessible(page);
      expect(await button(page, /Review|Hint|Analys/).count()).toBe(0);
      await button(page, 'Go to round 2').last().click();
    }

    game = { ...game, rounds: [...game.rounds, []] };
    while (matchOf(game).phase === 'playing') await play(sensibleMove(game));
    await expectBoard(everybody);
    const { result: played, total } = matchOf(game);
    const winner = played?.winner;
    const name = winner === 'dark' ? 'Ann' : 'Bob';
    for (const colour of COLOURS) {
      const victory = colour === winner ? 'You win the match' : `${name} wins the match`;
      await expectText(pages[colour], 'dialog h2', winner ? victory : 'The match is drawn');
    }
    await expectText(watcher, 'dialog tfoot', `Total ${total.dark} ${total.light}`);

    await button(watcher, 'Review').last().click();
    await expectText(watcher, 'h1', winner ? `won by ${Math.abs(total.dark - total.light)}` : 'Drawn');
    await watcher.close();

    // It is among My games, which need no server.
    await goTo(dark, '#games');
    const result = winner ? `You ${winner === 'dark' ? 'won' : 'lost'} by \\d+` : 'Drawn';
    await expectText(dark, 'li', new RegExp(`${result} Bob, online`));
    expect(await button(dark, 'Review').getAttribute('href')).toContain(
      game.rounds.map((turns) => turns.join('+')).join(';'),
    );
  },
);
