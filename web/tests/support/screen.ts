/** Reads the page as a player sees it. */
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { SavedGame } from '../../src/model/games/savedGame';
import type { Cell } from '../../src/lib/cells';
import { idsAmong, keyOf, type Entry } from '../../src/model/games/entry';

/** A button, or a link that looks like one. */
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).or(page.getByRole('link', { name, exact: true }));

export const supplyButton = (page: Page, kind: string) => page.locator(`.supply button[data-kind="${kind}"]:enabled`);

export const textOf = (page: Page, selector: string) =>
  page.evaluate(
    (wanted) =>
      [...document.querySelectorAll<HTMLElement>(wanted)]
        .map(({ innerText }) => innerText)
        .join(' ')
        .replace(/\s+/g, ' '),
    selector,
  );

export const expectText = (page: Page, selector: string, text: string | RegExp) =>
  expect.poll(() => textOf(page, selector)).toMatch(text);

/** For text that goes away by itself. The page notes all that it shows from `cause` on, so a slow test misses none. */
export async function expectNotice(page: Page, selector: string, text: string | RegExp, cause: () => unknown) {
  const watch = await page.evaluateHandle((wanted) => {
    const seen = new Set<string>();
    const observer = new MutationObserver(() => {
      for (const { innerText } of document.querySelectorAll<HTMLElement>(wanted))
        seen.add(innerText.replace(/\s+/g, ' ').trim());
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    return { seen, observer };
  }, selector);
  await cause();
  const wanted: unknown = typeof text === 'string' ? expect.stringContaining(text) : expect.stringMatching(text);
  await expect.poll(() => watch.evaluate(({ seen }) => [...seen])).toContainEqual(wanted);
  await watch.evaluate(({ observer }) => observer.disconnect());
}

/** The squares of each thing on the board that matches. */
export const squaresOf = (page: Page, selector: string) =>
  page.evaluate(
    (wanted) =>
      [...document.querySelectorAll(`.board ${wanted}`)].map((thing) => thing.getAttribute('data-squares') ?? ''),
    selector,
  );

export const ghostOf = async (page: Page) => (await squaresOf(page, '.ghost'))[0] ?? '';

export const storedText = (page: Page, key: string) => page.evaluate((name) => localStorage.getItem(name), key);

/** The stored game that was played last. */
export async function savedGameOf(page: Page): Promise<SavedGame> {
  const items = await page.evaluate<Record<string, string>>(() => ({ ...localStorage }));
  const entries = idsAmong(Object.keys(items)).map(
    (id) => (JSON.parse(items[keyOf(id)] ?? '') as { data: Entry }).data,
  );
  return entries.reduce((latest, entry) => (entry.playedAt > latest.playedAt ? entry : latest)).game;
}

/** The middle of a square in the window. */
export function pointOf(page: Page, cell: Cell): Promise<Cell> {
  return page.evaluate(({ x, y }) => {
    const toWindow = document.querySelector<SVGSVGElement>('svg.city')?.getScreenCTM() ?? undefined;
    const point = new DOMPoint(x * 100 + 50, y * 100 + 50).matrixTransform(toWindow);
    return { x: point.x, y: point.y };
  }, cell);
}
