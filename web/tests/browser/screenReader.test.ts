/** These tests use only what a screen reader gives: roles, names, live regions and the keyboard. */
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { useBrowser } from '../support/browser';
import { gameAfter } from '../support/core';
import { BEFORE_DOUBLE_CAPTURE, WALLING_OFF } from '../support/rounds';
import { button, textOf } from '../support/screen';

const visit = useBrowser();

/** Collects all that is added to a live region. */
async function listen(page: Page): Promise<() => string> {
  let heard = '';
  await page.exposeFunction('hear', (words: string) => (heard += ` ${words.replace(/\s+/g, ' ')}`));
  await page.evaluate(() => {
    const { hear } = window as unknown as { hear: (words: string) => void };
    new MutationObserver((changes) => {
      for (const { target, addedNodes, type } of changes) {
        const element = target instanceof Element ? target : target.parentElement;
        if (!element?.closest('[aria-live], [role=status]')) continue;
        for (const node of type === 'childList' ? addedNodes : [target]) hear(node.textContent ?? '');
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return () => heard;
}

const focusedSquare = (page: Page) =>
  page.evaluate(
    () => document.getElementById(document.activeElement?.getAttribute('aria-activedescendant') ?? '')?.ariaLabel,
  );

test('a whole match against the computer can be played by ear', async () => {
  const page = await visit({ game: gameAfter([], { computer: 'light', level: 1 }) });
  const heard = await listen(page);
  const { keyboard } = page;
  for (const result of [/round 1/i, /the match/i]) {
    for (;;) {
      await expect.poll(() => textOf(page, '[role=status] h2')).not.toMatch(/thinking|Building out/);
      if (!(await textOf(page, '[role=status] h2')).includes('Your turn')) break;
      if ((await textOf(page, '[role=status]')).includes('build out')) await keyboard.press('b');
      else for (const key of ['e', 'n', 'Enter']) await keyboard.press(key);
    }
    await page.getByRole('dialog', { name: result }).waitFor();
    await expectAccessible(page);
    if (await button(page, 'Start round 2').count()) await keyboard.press('Enter');
  }
  expect(heard()).toMatch(/Dark builds the cathedral on \w+, \w+/);
  expect(heard()).toMatch(/Light builds the \w+ on/);
  expect(heard()).toMatch(/ over \w+, .*? It fits\./);
  expect(heard()).toMatch(/claims \d+ square/);
});

test('the squares can be explored, asked about and pressed', async () => {
  const page = await visit({ game: gameAfter(BEFORE_DOUBLE_CAPTURE) });
  const heard = await listen(page);
  await expectAccessible(page);
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  expect(await focusedSquare(page)).toBe("c8, Dark's tower");
  await page.keyboard.press('Enter');
  await page.keyboard.press('s');
  await expect
    .poll(heard)
    .toMatch(/c8 is part of Dark's tower.* Dark to move\. Dark has 0 squares of territory and 42/);

  await button(page, 'Tavern, 2 left').first().dispatchEvent('click');
  const square = page.getByRole('gridcell', { name: 'j10, open' });
  await square.dispatchEvent('click');
  await expect.poll(heard).toMatch('Tavern over j10. It fits.');
  await square.dispatchEvent('click');
  await page.getByRole('gridcell', { name: "j10, Dark's tavern" }).waitFor();
});

test('a capture is offered and announced', async () => {
  const declaring = { move: WALLING_OFF, taken: [] };
  const page = await visit({ game: gameAfter(BEFORE_DOUBLE_CAPTURE, { rules: 'tabletop', declaring }) });
  const heard = await listen(page);
  await page.getByRole('gridcell', { name: "a9, Light's bridge" }).dispatchEvent('click');
  await expect.poll(heard).toMatch('You can take the cathedral on g2');
  await page.keyboard.press('d');
  await expect.poll(heard).toMatch("Dark captures Light's bridge");
});
