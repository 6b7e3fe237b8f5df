import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { GAME_KEY, stored, useBrowser } from '../support/browser';
import { gameAfter } from '../support/core';
import { button, expectText, storedText } from '../support/screen';

const visit = useBrowser();

async function expectPlayable(page: Page, notice: string) {
  await button(page, 'Play the computer').click();
  await expectText(page, '.status li', 'Light: cathedral');
  await expectText(page, '[role=alert]', notice);
  expect(await page.getByRole('alert').count()).toBe(1);
}

test('a saved game that breaks the rules is set aside, not lost', async () => {
  const damaged = stored(gameAfter(['a1']));
  const page = await visit({ storage: { [GAME_KEY]: damaged } });
  await expectPlayable(page, 'Your saved game could not be read');
  expect(await storedText(page, `${GAME_KEY}.damaged.1`)).toBe(damaged);
});

test('a game saved by a newer version is never written over', async () => {
  const newer = stored({ anything: true }, 2);
  const page = await visit({ storage: { [GAME_KEY]: newer } });
  await expectPlayable(page, 'A newer version');
  expect(await storedText(page, GAME_KEY)).toBe(newer);
});

test('full storage is reported once, and play goes on', async () => {
  const page = await visit();
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await expectPlayable(page, 'storage is full');
});

test('blocked storage is reported once, and play goes on', async () => {
  const page = await visit({
    before: () => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied for this document.', 'SecurityError');
        },
      });
    },
  });
  await expectPlayable(page, 'blocking storage');
});
