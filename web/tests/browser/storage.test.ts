import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { entryFormat, keyOf } from '../../src/model/games/entry';
import { expectAccessible } from '../support/axe';
import { secondTab, stored, storedGames, useBrowser } from '../support/browser';
import { core, gameAfter, outcomeOf } from '../support/core';
import { mousePlayer, place } from '../support/players';
import { CAPTURE_ROUND } from '../support/rounds';
import { button, expectText, savedGameOf, squaresOf, storedText } from '../support/screen';

const visit = useBrowser();

const game = gameAfter(CAPTURE_ROUND.slice(0, 3));

async function playTurn(page: Page, index: number) {
  const { built } = outcomeOf(gameAfter(CAPTURE_ROUND.slice(0, index)), CAPTURE_ROUND[index] ?? '');
  await place(mousePlayer(page), built);
  await expect.poll(() => squaresOf(page, '.piece')).toHaveLength(index + 1);
}

async function openMyGames(page: Page) {
  await button(page, 'Menu').click();
  await button(page, /^My games/).click();
}

test('damaged games are set aside, a newer version’s is left alone, and the rest are untouched', async () => {
  const newer = stored({ anything: true }, 99);
  const illegal = stored(
    { game: gameAfter(['a1'], { id: 4 }), playedAt: 0, status: 'unfinished' },
    entryFormat(core).version,
  );
  const storage = { ...storedGames(game), [keyOf(1)]: '{"vers', [keyOf(2)]: stored(null), [keyOf(4)]: illegal };
  const page = await visit({ route: '#games', storage });
  await expectText(page, '[role=alert]', /^Your saved game could not be read.* 1 more could not be read\.$/);
  expect(await storedText(page, `${keyOf(1)}.damaged.1`)).toBe('{"vers');
  await expectText(page, 'li h3', 'In round 1 of 2 Damaged');
  await expectAccessible(page);

  await page.evaluate(([key = '', text = '']) => localStorage.setItem(key, text), [keyOf(3), newer]);
  await page.goto(page.url().replace('#games', '#game?id=4'));
  await page.reload();
  await expectText(page, '[role=alert]', /^A newer version of Cathedral wrote your saved game/);
  await expectText(page, 'main', /This game is damaged.*a1/i);
  await button(page, 'Dismiss').click();
  await button(page, 'My games').click();
  await button(page, 'Continue').click();
  await playTurn(page, 3);
  expect([await storedText(page, keyOf(3)), await storedText(page, keyOf(4))]).toEqual([newer, illegal]);
});

test('full storage is reported once, play goes on, and deleting a game makes room to save it', async () => {
  const page = await visit({ game, storage: storedGames(gameAfter(CAPTURE_ROUND, { id: 1 })) });
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await playTurn(page, 3);
  await expectText(page, '[role=alert]', 'storage is full');
  await button(page, 'Dismiss').click();
  await playTurn(page, 4);
  expect(await page.getByRole('alert').count()).toBe(0);

  await openMyGames(page);
  await expectText(page, 'li:first-child', 'Not saved');
  await button(page, 'Delete').last().click();
  expect((await savedGameOf(page)).rounds).toEqual([CAPTURE_ROUND.slice(0, 5)]);
});

test('blocked storage is reported once, and games last until the page closes', async () => {
  const page = await visit({
    before: () => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied for this document.', 'SecurityError');
        },
      });
    },
  });
  await expectText(page, '[role=alert]', 'blocking storage');
  await button(page, 'Dismiss').click();
  await button(page, /^Play together/).click();
  await button(page, 'Play').click();
  await button(page, 'Build').click();
  await openMyGames(page);
  await expectText(page, 'li', /Two people.*Not saved/);
  const mayLeave = await page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(mayLeave).toBe(false);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('of two tabs on one game, the one that moves keeps it, and the other can take it back', async () => {
  const first = await visit({ game });
  const second = await secondTab(first);
  await playTurn(second, 3);
  await expectText(first, 'main', 'This game has moved on in another tab');
  await expectAccessible(first);
  await button(first, 'Play it here').click();
  await playTurn(first, 4);

  await openMyGames(second);
  await button(second, 'Delete').click();
  await button(first, 'Keep it and play on').click();
  await button(second, 'Continue').click();
  await expect.poll(() => squaresOf(second, '.piece')).toHaveLength(5);
});

test('two tabs share their settings and results', async () => {
  const first = await visit({ game: { ...game, computer: 'light', level: 2 } });
  const second = await secondTab(first);
  await button(second, 'Menu').click();
  await button(second, /^Settings/).click();
  await second.getByLabel('Dark', { exact: true }).check();
  await button(first, 'Settings').click();
  const isDark = (page: Page) => page.getByLabel('Dark', { exact: true }).isChecked();
  await expect.poll(() => isDark(first)).toBe(true);
  await first.getByRole('switch', { name: 'Coach' }).check();
  await expect.poll(() => second.getByRole('switch', { name: 'Coach' }).isChecked()).toBe(true);
  expect([await isDark(first), await isDark(second)]).toEqual([true, true]);
  for (const page of [first, second]) await button(page, 'Done').click();

  await button(second, /^My games/).click();
  await button(first, 'Resign').click();
  await button(first, 'Resign the match').click();
  await expectText(second, 'tbody', /^2 \w+ 0 0 1$/);
});
