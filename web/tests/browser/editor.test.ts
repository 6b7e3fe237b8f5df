import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { Kind } from '../../src/core/names';
import { cellOf, cellsOf } from '../../src/lib/cells';
import { expectAccessible } from '../support/axe';
import { PHONE, useBrowser } from '../support/browser';
import { keyboardPlayer, mousePlayer, place, touchPlayer } from '../support/players';
import { button, expectText, pointOf, savedGameOf, squaresOf } from '../support/screen';

const visit = useBrowser();
const CATHEDRAL = 'g2,g3,f4,g4,h4,g5';
const OPENING = `#editor?v=1&pieces=neutral:${CATHEDRAL}+light:a10+light:j10+dark:j1&turn=light`;

const piece = (kind: Kind, move: string) => ({ kind, move, cells: cellsOf(move) });
const standing = (page: Page) => squaresOf(page, '.piece').then((all) => all.sort());

async function drag(page: Page, from: { x: number; y: number }, square: string) {
  const to = await pointOf(page, cellOf(square));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

async function dragFromSupply(page: Page, owner: string, kind: string, square: string) {
  const box = await page.getByLabel(`${owner}’s supply`).locator(`[data-kind=${kind}]`).boundingBox();
  await drag(page, { x: (box?.x ?? 0) + 20, y: (box?.y ?? 0) + 20 }, square);
}

test('with a mouse, a position is set up from nothing, questioned, and analysed', async () => {
  const page = await visit({ route: '#editor' });
  await dragFromSupply(page, 'Dark', 'inn', 'b9');
  await dragFromSupply(page, 'Light', 'tavern', 'e5');
  await expectText(page, '.status', 'The cathedral is missing');
  expect(await button(page, 'Analyse').isDisabled()).toBe(true);
  await dragFromSupply(page, 'Light', 'cathedral', 'g4');
  await dragFromSupply(page, 'Dark', 'tavern', 'c8');
  await drag(page, await pointOf(page, cellOf('c8')), 'a8');
  await expect.poll(() => standing(page)).toEqual(['a8', 'b8,a9,b9', 'e5', CATHEDRAL].sort());
  await drag(page, await pointOf(page, cellOf('a8')), 'c10');

  await mousePlayer(page).take('a10');
  await expectText(page, '.why', 'leaks through the corner between b10 and c9');
  await expectAccessible(page);
  await button(page, 'Analyse').click();
  await page.locator('.engine').waitFor();
  expect(await standing(page)).toEqual(['b8,a9,b9', 'c10', 'e5', CATHEDRAL].sort());
});

test('by touch, a captured piece is shown with the reason, survives a reload, and is taken off', async () => {
  const page = await visit({ device: PHONE, route: OPENING.replace('&turn', '+dark:a9,b9,b10&turn') });
  const player = touchPlayer(page);
  await page.getByRole('group', { name: 'Pieces' }).getByLabel('Light').tap();
  await page.getByLabel('Light’s supply').locator('[data-kind=stable]').tap();
  await player.press('Set down');
  await expect.poll(() => page.locator('.piece[data-kind=stable][data-owner=light]').count()).toBe(1);

  await player.take('j10');
  await player.press('Remove');
  await expect.poll(() => page.url()).not.toContain('j10');
  await page.reload();
  await expectText(page, '.status', "Dark has captured Light's tavern at a10");
  expect(await squaresOf(page, '.target')).toEqual(['a10']);
  await expectAccessible(page);

  await player.press('Take it off');
  await expect.poll(() => squaresOf(page, '.territory.dark')).toEqual(['a10']);
  await player.press('Undo');
  await page.getByLabel('Rules').selectOption('tabletop');
  await expectText(page, '.status', 'left standing');
});

test('by keyboard, pieces are placed and removed, and the position is pasted and played on', async () => {
  const page = await visit({ route: OPENING });
  const player = keyboardPlayer(page);
  await place(player, piece('inn', 'b1,a2,b2'));
  expect(await squaresOf(page, '.territory.dark')).toEqual(['a1']);
  await player.take('j10');
  await page.keyboard.press('Delete');
  await page.keyboard.press('t');
  expect(await standing(page)).not.toContain('j10');

  await player.press('Text');
  const field = page.getByRole('textbox', { name: 'Position string' });
  const text = await field.inputValue();
  expect(text).toBe('v1.t9-10-10-10-10-6K3-5KKK2-6K3-II4K3-XI7T.dark');
  await field.fill(text.replace('t9', 't8'));
  await player.press('Use the position');
  await expectText(page, 'dialog', 'row 10 has 9 squares');
  await expectAccessible(page);
  await field.fill(` ${text.replace('t9', 't8t')}\n`);
  await player.press('Use the position');

  await player.press('Play');
  await player.press('Start');
  await expectText(page, '.status', /Your turn/i);
  expect(await savedGameOf(page)).toMatchObject({ start: text.replace('t9', 't8t'), computer: 'light' });
});

test.each([
  ['tavern', 'neutral:h4,h5,g6,h6,i6,h7+light:b9', "Light's tavern at b9"],
  ['cathedral', 'neutral:b8,a9,b9,c9,d9,b10', 'The cathedral at b9'],
])('the ground round a lone %s is its captor’s', async (_, loner, name) => {
  const walls = 'light:d1,d2+light:a3,b3,c3+dark:e6,d7,e7+dark:a7,b7,c7+dark:e8,e9,f9,e10';
  const page = await visit({ route: `#editor?v=1&rules=standard&pieces=${walls}+${loner}&turn=light` });
  await expectText(page, '.status', 'Dark captures Dark has captured');
  await mousePlayer(page).take('c10');
  await expectText(page, '.why', "c10 is Dark's territory");
  await expectText(page, '.why', `${name} is the only foreign piece inside Dark's walls, so it is captured.`);
  await page.keyboard.press('Escape');
  await button(page, 'Take it off').click();
  await expectText(page, '.status', 'Light to move');
  await expectText(page, '.tally', 'Dark has 12 squares');
});
