import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { DESKTOP, PHONE, stored, useBrowser } from '../support/browser';
import { matchOf, outcomeOf, sensibleMove } from '../support/core';
import { keyboardPlayer, mousePlayer, place, touchPlayer, type Player } from '../support/players';
import { expectText, savedGameOf, squaresOf, textOf } from '../support/screen';

const visit = useBrowser();

async function playRound(page: Page, player: Player): Promise<void> {
  for (;;) {
    await expectText(page, '.status h2', /Your turn|round|match/i);
    const game = await savedGameOf(page);
    const { phase, position } = matchOf(game);
    if (phase !== 'playing') return;
    expect((await squaresOf(page, '.piece')).sort()).toEqual(position.pieces.map(({ move }) => move).sort());
    const turnsBefore = game.rounds.flat().length;
    const move = sensibleMove(game);
    await place(player, outcomeOf(game, move).built);
    await expect.poll(async () => (await savedGameOf(page)).rounds.flat()[turnsBefore]).toBe(move);
  }
}

test.each([
  { input: 'mouse', device: DESKTOP, playerOf: mousePlayer, seed: 1 },
  { input: 'touch', device: PHONE, playerOf: touchPlayer, seed: 2 },
  { input: 'keyboard alone', device: DESKTOP, playerOf: keyboardPlayer, seed: 3 },
])('a whole match against the computer, by $input', { timeout: 240_000 }, async ({ device, playerOf, seed }) => {
  const settings = stored({ colour: 'dark', level: 2, rules: 'standard', previews: true }, 2);
  const page = await visit({ device, seed, storage: { 'cathedral.settings': settings } });
  const player = playerOf(page);
  await player.press('Play the computer');

  await playRound(page, player);
  await expectText(page, 'dialog h2', /round 1/i);
  await player.press('Start round 2');
  await expectText(page, 'h1', 'Round 2 of 2');
  await playRound(page, player);

  const { phase, total, result } = matchOf(await savedGameOf(page));
  const winner = result?.winner;
  expect(phase).toBe('match-over');
  const titles = { dark: 'You win the match', light: 'The computer wins the match' };
  await expectText(page, 'dialog h2', winner ? titles[winner] : 'The match is drawn');
  expect(await textOf(page, 'dialog tfoot')).toBe(`Total ${total.dark} ${total.light}`);

  await player.press('Rematch');
  await expectText(page, 'h1', 'Round 1 of 2');
  expect(await textOf(page, '.supply[aria-label^="Light"] .role')).toBe('You');
});
