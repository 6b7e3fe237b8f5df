import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { useBrowser } from '../support/browser';
import { gameAfter } from '../support/core';
import { BEFORE_DOUBLE_CAPTURE, CAPTURE_ROUND } from '../support/rounds';
import { button, expectText, ghostOf, squaresOf, textOf } from '../support/screen';
import { prolongSearches } from '../support/searches';

const visit = useBrowser();

const MIDDLE_GAME = gameAfter(CAPTURE_ROUND.slice(0, 15));

test('a hint first nudges, then shows the move, which "Why?" explains', async () => {
  const page = await visit({ game: gameAfter(BEFORE_DOUBLE_CAPTURE) });
  await button(page, 'Hint').click();
  await expectText(page, '.hint', /^Your \w+ can capture something\. Where\?$/);
  expect(await page.locator('.board :is(.suggestion, .ghost, .forecast)').count()).toBe(0);
  expect(await textOf(page, '.hint')).toContain(await page.locator('.supply .hinted').getAttribute('data-kind'));
  await expectAccessible(page);

  await button(page, 'Show me').click();
  const best = await squaresOf(page, '.suggestion');
  await button(page, 'Why?').click();
  await expectText(page, '.why', /Why the \w+ at \w+\? It captures .*Light.s \w+.* and claims \d+ squares/);
  expect(await squaresOf(page, '.suggestion')).toEqual(best);
  expect(await squaresOf(page, '.target')).not.toEqual([]);
  await button(page, 'Close the answer').click();
  await button(page, 'Hint').click();
  expect(await page.locator('.hint, .suggestion').count()).toBe(0);
});

test('a hint shows the best moves and likely owners, and its move can be built', async () => {
  const page = await visit({ game: MIDDLE_GAME });
  await button(page, 'Hint').click();
  await button(page, 'Show me').click();
  await page.locator('.hint[aria-busy=false]').waitFor({ timeout: 60_000 });
  expect(await textOf(page, '.candidates button')).toMatch(
    /^(\w+ [a-j]\d+(–[a-j]\d+)* [+−]?[\d.]+ · (\d+%|proven) ?){3}$/,
  );
  expect(await page.locator('.forecast').count()).toBeGreaterThan(0);

  const [best] = await squaresOf(page, '.suggestion');
  expect(await ghostOf(page)).toBe(best);

  const reply = page.getByRole('group', { name: 'Likely replies' }).getByRole('button').first();
  expect(await reply.innerText()).toMatch(/^Then\s+Light:\s+\w+ [a-j]\d+$/);
  await expectAccessible(page);
  await reply.click();
  expect(await squaresOf(page, '.suggestion')).not.toEqual([best]);

  await page.locator('.candidates button').nth(1).click();
  const second = await ghostOf(page);
  expect(second).not.toBe(best);
  await button(page, 'Build').click();
  expect(await squaresOf(page, '.last')).toEqual([second]);
  expect(await page.locator('.hint, .suggestion').count()).toBe(0);
});

test('a hint fills in while the engine searches, and closing it ends the search', async () => {
  const page = await visit({ game: gameAfter(CAPTURE_ROUND.slice(0, 1)) });
  await prolongSearches(page);
  const started = page.waitForEvent('worker');
  await page.keyboard.press('h');
  await page.keyboard.press('h');
  const ended = (await started).waitForEvent('close');
  await page.waitForFunction(() => document.querySelector('.hint[aria-busy=true] button') !== null);
  await page.keyboard.press('Escape');
  await ended;
  expect(await page.locator('.hint, .suggestion').count()).toBe(0);
});
