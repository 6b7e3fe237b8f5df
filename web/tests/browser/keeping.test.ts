/** Work that must outlast an undo, the back arrow, a reload and a move to another browser. */
import { lostBy } from '../../src/core/result';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { keyOf } from '../../src/model/games/entry';
import { expectAccessible } from '../support/axe';
import { PHONE, secondTab, useBrowser } from '../support/browser';
import { gameAfter, outcomeOf } from '../support/core';
import { choose, drop, paste, savedBy } from '../support/files';
import { expectPieces, goTo } from '../support/online';
import { mousePlayer, place } from '../support/players';
import { RELEASED_AT, RELEASED_EXPORT, RELEASED_LINKS, RELEASED_STORAGE } from '../support/released';
import { BEFORE_DOUBLE_CAPTURE, CAPTURE_ROUND } from '../support/rounds';
import { button, expectText, storedText } from '../support/screen';

const visit = useBrowser();

const [CATHEDRAL = ''] = BEFORE_DOUBLE_CAPTURE;
const RECORD = `(;FF[4]GM[Cathedral]CA[UTF-8]RU[standard]PB[Zoë]PW[Bo]DT[2026-03-01]XY[kept]RE[B+R];W[${CATHEDRAL}]C[Quiet](;B[a1];W[j1])(;B[a2]C[Better]))\n`;

const build = (page: Page, earlier: string[], move: string) =>
  place(mousePlayer(page), outcomeOf(gameAfter(earlier), move).built);

async function savedAnalysis(page: Page) {
  await button(page, 'More').click();
  return (await savedBy(button(page, 'Save as SGF'))).text;
}

test('undo leaves a finished match as it was, and a new move starts another', async () => {
  const moves = CAPTURE_ROUND.slice(0, 5);
  const page = await visit({ game: gameAfter(moves, { earlyResult: lostBy('dark', 'resigned') }) });
  const finished = await storedText(page, keyOf(7));
  await button(page, 'Close').click();
  await button(page, 'Undo').click();
  await expectText(page, '.advice', 'the finished match is kept');
  // The key is held, so all but the first are repeats.
  for (let repeats = 0; repeats < 10; repeats++) await page.keyboard.down('u');
  await page.keyboard.up('u');
  await page.reload();
  await expectPieces(page, 4);

  const list = await secondTab(page);
  await goTo(list, '#games');
  await expectText(list, 'li h3', /^Light won by resignation$/);
  await build(page, moves.slice(0, 4), 'j1');
  await expectText(list, 'li', /^In round 1 of 2 .* Second try .* Light won by resignation/);
  expect(await storedText(page, keyOf(7))).toBe(finished);
});

test('a variation outlasts the back arrow and a reload, and is saved into its record', async () => {
  const page = await visit({ route: '#open' });
  await paste(page, RECORD);
  await button(page, /tavern a1/).click();
  await button(page, 'Analyse').click();
  await expectPieces(page, 2);
  await build(page, [CATHEDRAL, 'a1'], 'j10');
  await button(page, 'Back to the record').click();
  await expectText(page, '.card', 'Zoë');
  await page.reload();

  await button(page, 'Analyse').click();
  await expectText(page, 'aside', 'Your earlier analysis');
  await expectAccessible(page);
  await button(page, 'Continue').click();
  await expectText(page, '.variation [aria-current]', 'tavern j10');
  await page.reload();
  expect(await savedAnalysis(page)).toBe(RECORD.replace(';W[j1]', '(;W[j1])(;W[j10])'));
  await button(page, 'Back to the record').click();
  await expectText(page, '.card', 'Zoë');
});

test('a record’s review saves all of it, and so does the analysis that it leads to', async () => {
  const page = await visit({ route: '#open' });
  await paste(page, RECORD);
  await button(page, 'Review').click();
  await expectText(page, 'h1', 'Review');
  const tab = await secondTab(page);
  await page.close();
  await button(tab, 'Share').click();
  expect(await savedBy(button(tab, 'Save as SGF'))).toEqual({ name: 'cathedral-2026-03-01.sgf', text: RECORD });
  await button(tab, 'Close').click();
  await button(tab, 'Analyse').click();
  expect(await savedAnalysis(tab)).toBe(RECORD);
});

test('an editor’s position is offered on the way back, and listed in My games', async () => {
  const page = await visit();
  await button(page, /^Editor/).click();
  await page.getByLabel('Dark’s supply').locator('[data-kind=tavern]').click();
  await button(page, 'Set down').click();
  await expectPieces(page, 1);
  await button(page, 'Menu').click();
  await button(page, /^Editor/).click();
  await button(page, 'Continue').click();
  await expectPieces(page, 1);

  await goTo(page, '#games');
  await button(page, 'Delete Position, 1 piece').click();
  await button(page, 'Undo deleting Position, 1 piece').click();
  await page.reload();
  await button(page, /^Position, 1 piece/).waitFor();
  await expectAccessible(page);
  await button(page, /^Position, 1 piece/).click();
  await expectPieces(page, 1);
});

test.each<[string, (page: Page) => Promise<void>]>([
  ['chosen', (page) => choose(page, 'games.json', Buffer.from(RELEASED_EXPORT))],
  ['dropped', (page) => drop(page, 'data/released/web/export.json')],
  ['pasted', (page) => paste(page, RELEASED_EXPORT)],
])('an export that is %s under Open a record is imported', async (_, give) => {
  const page = await visit({ route: '#open' });
  await give(page);
  await expectText(page, '[role=status]', 'Imported 4 games.');
  expect(await page.locator('li').count()).toBe(4);
});

test('Safari is asked to keep the storage, and its refusal leads to an export that an installed app takes', async () => {
  const page = await visit({
    device: PHONE,
    storage: RELEASED_STORAGE,
    date: RELEASED_AT,
    before: () => {
      Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
      const persist = () => {
        document.documentElement.dataset.asked = 'yes';
        return Promise.resolve(false);
      };
      Object.defineProperty(navigator, 'storage', { value: { persist, persisted: () => Promise.resolve(false) } });
    },
  });
  await expectText(page, '.proposal', 'This browser may clear your games');
  expect(await page.locator('html').getAttribute('data-asked')).toBe('yes');
  await expectAccessible(page);
  await button(page, 'Export').click();
  await page.getByRole('switch', { name: 'Include online seats' }).check();
  const { text } = await savedBy(button(page, 'Export'));
  await button(page, 'Menu').click();
  await button(page, /^Settings/).click();
  await expectText(page, 'dialog', 'An installed app starts empty');
  expect(await page.locator('.proposal').count()).toBe(0);

  const app = await visit({
    device: PHONE,
    before: () => {
      const ask = window.matchMedia.bind(window);
      window.matchMedia = (query) => ask(query.includes('standalone') ? 'all' : query);
    },
  });
  await button(app, 'Import').click();
  await expectText(app, 'h1', 'My games');
  const [chooser] = await Promise.all([app.waitForEvent('filechooser'), button(app, 'Import').click()]);
  await chooser.setFiles({ name: 'games.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await expectText(app, '[role=status]', 'Imported 4 games, 3 online seats, your progress and your settings.');
  expect(await app.locator('html').getAttribute('data-theme')).toBe('dark');
});

test('each link of the release opens its screen, over the release’s storage', async () => {
  const page = await visit({ storage: RELEASED_STORAGE, date: RELEASED_AT });
  for (const [link, text] of [
    [RELEASED_LINKS.game, /The computer wins the match/i],
    [RELEASED_LINKS.review, /Review Dark resigned/i],
    [RELEASED_LINKS.analysis, /Analysis.*tavern j1/i],
    [RELEASED_LINKS.editor, /Editor.*Dark to move/i],
    [RELEASED_LINKS.openings, /Openings.*Analyse/i],
    ['#puzzles', /1 of 240 solved, 1 at the first go/],
    [RELEASED_LINKS.puzzle, /win by/i],
    [RELEASED_LINKS.lesson, /Show me/i],
    [RELEASED_LINKS.open, /Open a record/i],
  ] as const) {
    await goTo(page, link);
    await expectText(page, 'body', text);
  }
  expect(await page.locator('.notice').count()).toBe(0);
});
