import { expect, test } from 'vitest';
import { ANIMATED, DESKTOP, PHONE, useBrowser } from '../support/browser';
import { gameAfter, outcomeOf } from '../support/core';
import { keyboardPlayer, mousePlayer, place, touchPlayer } from '../support/players';
import { BEFORE_DOUBLE_CAPTURE, CAPTURE_ROUND, WALLING_OFF } from '../support/rounds';
import { expectNotice, expectText, savedGameOf, squaresOf, textOf } from '../support/screen';

const visit = useBrowser();
const CATHEDRAL = 'g2,g3,f4,g4,h4,g5';
const BRIDGE = 'a8,a9,a10';
const tabletop = gameAfter(BEFORE_DOUBLE_CAPTURE, { rules: 'tabletop' });
const wallingOff = outcomeOf(tabletop, WALLING_OFF).built;

test('a capture is previewed, animated and announced, and the building goes home', async () => {
  const manor = 'e1,f1,g1,f2';
  const game = gameAfter(CAPTURE_ROUND.slice(0, 10));
  const academy = outcomeOf(game, 'g3,g4,h4,f5,g5').built;
  const page = await visit({ device: ANIMATED, game });
  const player = mousePlayer(page);

  await player.aim(academy);
  expect(await textOf(page, '.advice')).toBe("Captures Dark's manor and claims 9 squares.");
  expect(await squaresOf(page, '.target')).toEqual([manor]);
  expect(await squaresOf(page, '.promised')).toEqual(['c1,d1,e2,g2,f3']);

  await expectNotice(page, '.banner', "Light captures Dark's manor.", () => player.confirm(academy));
  expect(await squaresOf(page, '.leaving')).toEqual([manor]);
  expect(await squaresOf(page, '.piece')).not.toContain(manor);
  expect(await squaresOf(page, '.last')).toEqual([academy.move]);
  expect(await squaresOf(page, '.territory.light')).toEqual(['a1,c1,d1,e1,f1,g1,i1,j1,e2,f2,g2,i2,f3']);
  expect(await page.getByRole('button', { name: 'Manor, 1 left' }).count()).toBe(2);
});

test.each([
  { input: 'mouse', device: DESKTOP, playerOf: mousePlayer },
  { input: 'touch', device: PHONE, playerOf: touchPlayer },
  { input: 'keyboard', device: DESKTOP, playerOf: keyboardPlayer },
])('declared captures are taken one by one, by $input', async ({ device, playerOf }) => {
  const page = await visit({ device, game: tabletop });
  const player = playerOf(page);
  await place(player, wallingOff);
  await expect.poll(() => squaresOf(page, '.target')).toEqual([CATHEDRAL, BRIDGE]);

  await player.take('a9');
  await expect.poll(() => squaresOf(page, '.target')).toEqual([CATHEDRAL]);
  await player.take('g4');
  await expectText(page, '.advice', 'Nothing is left to take');
  await player.press('End turn');
  await expectText(page, '.status li', 'Light has no move');
  expect((await savedGameOf(page)).rounds[0]?.at(-1)).toBe(WALLING_OFF);
});

test('without previews nothing points a capture out, and a forgotten piece stays', async () => {
  const page = await visit({ game: { ...tabletop, previews: false } });
  const player = mousePlayer(page);
  const clues = () => page.locator('.target, .promised, .sign-shielded').count();

  await player.aim(wallingOff);
  expect(await clues()).toBe(0);
  expect(await textOf(page, '.advice')).not.toMatch(/captur|claim/i);
  await player.confirm(wallingOff);
  await player.take('a9');
  await page.reload();
  await expectText(page, '.advice', 'any piece that you have captured');
  expect(await clues()).toBe(0);
  expect(await squaresOf(page, '.piece')).not.toContain(BRIDGE);

  await player.press('End turn');
  await expectText(page, '.status li', 'the cathedral was left standing');
  expect(await squaresOf(page, '.piece')).toContain(CATHEDRAL);
  expect((await savedGameOf(page)).rounds[0]?.at(-1)).toBe(`${WALLING_OFF}/g2`);

  // A turn that captures nothing asks the same question, and a wrong answer gets the reason.
  await place(player, outcomeOf(await savedGameOf(page), 'j1').built);
  await expectText(page, '.advice', 'any piece that you have captured');
  await player.take('g4');
  await expectText(page, '.advice', /can’t take the cathedral.*protect each other/);
});
