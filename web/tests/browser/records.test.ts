import { lostBy } from '../../src/core/result';
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { PHONE, stored, storedGames, useBrowser } from '../support/browser';
import { gameAfter, matchOf } from '../support/core';
import { choose, drop, paste, savedBy } from '../support/files';
import { recordsIn, sample } from '../support/records';
import { BEFORE_DOUBLE_CAPTURE, CAPTURE_ROUND, WALLING_OFF } from '../support/rounds';
import { button, expectText, squaresOf } from '../support/screen';

const visit = useBrowser();

const [CATHEDRAL = ''] = BEFORE_DOUBLE_CAPTURE;
const COMMENTED = `(;GM[Cathedral]PB[Zoë]PW[<img src=x>]DT[2026-03-01]XY[kept]RE[B+R]
;W[${CATHEDRAL}]C[A <b>quiet</b> start](;B[a1];W[j1])(;B[a2]C[Better]))`;

test('a chosen UTF-16 file shows its names and comments as text, and is saved and analysed whole', async () => {
  const page = await visit();
  await button(page, /^Open a record/).click();
  await expectAccessible(page);
  await choose(page, 'club.txt', Buffer.from(`\ufeff${COMMENTED}`, 'utf16le'));
  await expectText(page, '.card', /Dark won by resignation Dark: Zoë Light: <img src=x> 2026-03-01 · Standard rules/);
  await expectText(page, '.moves', /cathedral g4 A <b>quiet<\/b> start .*tavern a1 .*tavern a2 Better/);
  await expectAccessible(page);

  const { name, text } = await savedBy(button(page, 'Save as SGF'));
  expect(name).toBe('club.sgf');
  expect(text).toContain('XY[kept]');
  expect(recordsIn(text)).toEqual(recordsIn(COMMENTED));

  await button(page, /tavern a2/).click();
  await expect.poll(async () => (await squaresOf(page, '.piece')).sort()).toEqual(['a2', CATHEDRAL]);
  await button(page, 'Analyse').click();
  await expectText(page, '.variation [aria-current]', 'tavern a2');
  await button(page, 'More').click();
  expect((await savedBy(button(page, 'Save as SGF'))).text).toBe(text);
  await button(page, 'Back to the record').click();
  await expectText(page, '.moves [aria-current]', 'tavern a2');
});

test('on a phone a list is read under the chosen rules, and a bad one loses nothing', async () => {
  const page = await visit({ device: { ...PHONE, colorScheme: 'dark' }, route: '#games' });
  await button(page, 'Open a record').tap();
  const box = page.getByLabel('Or paste it here');
  const list = [...BEFORE_DOUBLE_CAPTURE, `${WALLING_OFF}/a9`].join('\n');
  await box.fill(list);
  await button(page, 'Open the text').tap();
  await expectText(page, '[role=alert]', /The pasted text can’t be opened. Line 4, move 4/);
  expect(await box.inputValue()).toBe(list);
  await page.getByLabel('Tabletop').tap();
  await expectText(page, '.card', 'Tabletop rules');
  await page.getByRole('radio', { name: 'Light' }).tap();
  await expectText(page, '.moves', /^1 Dark: cathedral/);

  await choose(page, 'go.sgf', await sample('bad-go.sgf'));
  await expectText(page, '[role=alert]', /go.sgf can’t be opened. Line 1: this is a record of another game, Go/);
  await choose(page, 'huge.sgf', Buffer.alloc(500_001, ' '));
  await expectText(page, '[role=alert]', 'over the limit of 500 KB');
  await expectAccessible(page);
  await button(page, 'Review').tap();
  await expectText(page, 'h1', 'Review');
});

test('many games pasted on the first screen come a page at a time', async () => {
  const page = await visit();
  const games = Array.from({ length: 30 }, (_, index) => `(;PB[Player ${index + 1}];W[${CATHEDRAL}])`);
  await paste(page, games.join('\n'));
  await expectText(page, '.file', 'Pasted text 30 games');
  expect(await page.locator('.card').count()).toBe(12);
  await button(page, 'Last page').click();
  await expectText(page, '.card', /^25\..*Player 30/);
  await expectAccessible(page);
  await button(page, 'Moves').last().click();
  await expectText(page, 'main', /Game 30 of 30.*Player 30/);
  await button(page, 'All games').click();
  await expectText(page, 'nav', '3 of 3');
  expect(recordsIn((await savedBy(button(page, 'Save all as SGF'))).text)).toHaveLength(30);
});

test('a table opens, and a doubt about it is shown', async () => {
  const page = await visit();
  await button(page, /^Open a record/).click();
  const table = `Dark,Zoë\nMove,Squares,Notes\n1,"${CATHEDRAL}",quiet\n2,a1,\n`;
  await choose(page, 'club.csv', Buffer.from(table, 'latin1'));
  await expectText(page, '.card', /Dark: Zoë/);
  await expectText(page, '.moves', /cathedral g4 quiet .*tavern a1/);
  await expectText(page, '.warnings', /^Line 1: the file names no encoding and is not UTF-8/);
  await expectAccessible(page);
  await page.reload();
  await expectText(page, '.warnings', /^Line 1/);
});

test('a dropped file opens from My games, and never interrupts a game', async () => {
  const page = await visit({ game: gameAfter(BEFORE_DOUBLE_CAPTURE) });
  const address = page.url();
  await paste(page, COMMENTED);
  await drop(page, 'fuzz/seeds/record/match.txt');
  await expectText(page, '.notice', 'To open a record, drop it on the first screen');
  expect(
    page
      .context()
      .pages()
      .map((tab) => tab.url()),
  ).toEqual([address]);

  await button(page, 'Dismiss').click();
  await button(page, 'Menu').click();
  await button(page, /^My games/).click();
  await expectText(page, 'h1', 'My games');
  await drop(page, 'fuzz/seeds/record/match.txt');
  await expectText(page, '.file', 'match.txt 1 game');
  await page.getByRole('radio', { name: '2' }).click();
  await expectText(page, '.moves', /^1 Dark: cathedral/);
  expect(await button(page, 'Analyse round 2').getAttribute('href')).toContain('lead=-4');
});

test('My games and the review save the same record, with names and the date', async () => {
  const game = gameAfter(CAPTURE_ROUND.slice(0, 3), {
    computer: 'light',
    level: 2,
    earlyResult: lostBy('dark', 'resigned'),
  });
  const page = await visit({ route: '#games', storage: storedGames(game) });
  const listed = await savedBy(button(page, 'Save as SGF'));
  const [record] = recordsIn(listed.text);
  expect(record).toMatchObject({
    rounds: game.rounds,
    earlyResult: lostBy('dark', 'resigned'),
    players: { light: 'Cathedral level 2' },
  });
  expect(record?.date).toMatch(/^20\d\d-\d\d-\d\d$/);
  expect(listed.name).toBe(`cathedral-${record?.date}.sgf`);

  await button(page, 'Review').click();
  await button(page, 'Share').click();
  expect(await savedBy(button(page, 'Save as SGF'))).toEqual(listed);
  await expectText(page, 'dialog [role=status]', `Saved ${listed.name}`);
});

test('a record of a game that is being played online gets no help, whatever result it claims', async () => {
  const moves = CAPTURE_ROUND.slice(0, 5);
  const position = matchOf(gameAfter(moves)).position.key;
  const seat = { secret: 'a'.repeat(32), colour: 'dark', status: 'playing', position, playedAt: Date.now() };
  const page = await visit({ route: '#open', storage: { 'cathedral.seat.abc': stored(seat) } });
  await paste(page, `${moves.join(' ')} B+R`);
  await button(page, 'Review').click();
  await expectText(page, '[role=alert]', 'you are still playing it online');
  await page.goBack();
  await button(page, 'Analyse').click();
  await expectText(page, '.proposal', 'the engine won’t help');
  expect(page.workers()).toEqual([]);
});
