import { AGREED_DRAW, lostBy } from '../../src/core/result';
import { expect, test } from 'vitest';
import type { Backup } from '../../src/model/backup/backup.svelte';
import { isExport, MAX_GAMES, writeExport } from '../../src/model/backup/file';
import { entryFormat, entryOf, keyOf } from '../../src/model/games/entry';
import type { SavedGame } from '../../src/model/games/savedGame';
import { stateOf } from '../../src/model/games/words';
import { mergePuzzles } from '../../src/model/progress';
import { settingsFormat } from '../../src/model/settings';
import { WorkSession } from '../../src/model/work/savedWork';
import { core, gameAfter, matchOf } from '../support/core';
import { RELEASED_STORAGE } from '../support/released';
import { CAPTURE_ROUND } from '../support/rounds';
import { browser } from '../support/storage';

const after = (turns: number, changes?: Partial<SavedGame>) => gameAfter(CAPTURE_ROUND.slice(0, turns), changes);
const entry = (game: SavedGame) => entryOf(game, matchOf(game), Date.now());
const stored = (data: unknown) => JSON.stringify({ version: 1, data });
const SEAT = 'cathedral.seat.jphtkm7vr0h4';

function importGames(backup: Backup, ...games: SavedGame[]) {
  const { version } = entryFormat(core);
  const items = games.map((game) => ({ version, data: { game, playedAt: 5, status: 'unfinished' } }));
  return backup.import(writeExport({ games: items, values: [], seats: [] }));
}

test('an export carries everything to an empty browser, and a second import changes nothing', async () => {
  const [here, there] = [browser(RELEASED_STORAGE), browser()];
  const [from, to] = [here.openTab(), there.openTab()];
  new WorkSession(from.work, '#editor?v=1').keep('#editor?v=1&pieces=dark:j1&turn=dark');
  const text = from.backup.text(true);
  expect(to.backup.holdsWork).toBe(false);
  expect(await to.backup.import(text)).toEqual({
    text: 'Imported 4 games, 3 online seats, your analyses and positions, your progress and your settings.',
    faults: [],
  });
  const again = there.openTab();
  expect([again.library.listed, again.seats.all]).toEqual([from.library.listed, from.seats.all]);
  for (const name of ['preferences', 'online', 'lessons', 'puzzles', 'work'])
    expect(there.dataAt(`cathedral.${name}`)).toMatchObject(here.dataAt(`cathedral.${name}`) as object);

  const settingsIn = ({ storage }: typeof from) => storage.slot(settingsFormat(core)).load();
  expect(settingsIn(again)).toEqual(settingsIn(from));

  const before = { ...there.items };
  expect((await again.backup.import(text)).text).toBe('Nothing new was imported. You had 4 games already.');
  expect({ ...there.items }).toEqual(before);
});

test('no secret is exported unless seats are asked for', () => {
  expect(browser(RELEASED_STORAGE).openTab().backup.text(false)).not.toMatch(/secret|[0-9a-f]{32}/);
});

test('an import adds to the progress, the choices and the seats that a browser has', async () => {
  const ownSeat = RELEASED_STORAGE[SEAT]!.replace(/[0-9a-f]{32}/, 'a'.repeat(32));
  const there = browser({
    'cathedral.lessons': stored({ building: 3, pairs: 1 }),
    'cathedral.puzzles': stored({ marks: { r19yip: 'tried', other: 'solved' }, streak: { day: 20_815, length: 4 } }),
    'cathedral.preferences': stored({ theme: 'light', sound: false }),
    [SEAT]: ownSeat,
  });
  const { faults } = await there.openTab().backup.import(browser(RELEASED_STORAGE).openTab().backup.text(true));
  expect(there.dataAt('cathedral.lessons')).toEqual({ building: 3, pairs: 1 });
  expect(there.dataAt('cathedral.puzzles')).toEqual({
    marks: { r19yip: 'flawless', other: 'solved' },
    streak: { day: 20_816, length: 5 },
  });
  expect(there.dataAt('cathedral.preferences')).toMatchObject({ theme: 'light', sound: false, coach: true });
  expect(there.items[SEAT]).toBe(ownSeat);
  expect(faults).toEqual(['The seat in jphtkm7vr0h4 was left out: this browser has another seat in that game.']);
});

test.each([
  { day: 7, length: 2, joined: 2 },
  { day: 8, length: 2, joined: 4 },
  { day: 9, length: 5, joined: 6 },
  { day: 10, length: 1, joined: 2 },
])('a streak of days 9 and 10 joins one of $length that ends on day $day', ({ day, length, joined }) => {
  const [one, other] = [
    { marks: {}, streak: { day: 10, length: 2 } },
    { marks: {}, streak: { day, length } },
  ];
  for (const merged of [mergePuzzles(one, other), mergePuzzles(other, one)])
    expect(merged.streak).toEqual({ day: 10, length: joined });
});

test('a damaged or newer item is named, and the rest is imported', async () => {
  const there = browser();
  const values = [
    { key: 'cathedral.lessons', version: 1, data: { building: 'two' } },
    { key: 'cathedral.settings', version: 99 },
    { key: 'cathedral.preferences', version: 1, data: { coach: true } },
    { key: 'another.app', version: 1, data: 1 },
  ];
  expect(await there.openTab().backup.import(writeExport({ games: [{ version: 99 }], values, seats: [] }))).toEqual({
    text: 'Imported your settings.',
    faults: [
      'The progress in the lessons was left out: “building” can’t be "two".',
      'The choice of options was left out: a newer version of Cathedral wrote it.',
      'This version of Cathedral can’t use 1 other item.',
      'Game 1 was left out: a newer version of Cathedral wrote it.',
    ],
  });
  expect(Object.keys(there.items)).toEqual(['cathedral.preferences']);
});

test('an import extends a game, skips an earlier copy, and keeps a different one beside it', async () => {
  const { library, backup } = browser().openTab();
  library.save(entry(after(4)));
  const resigned = after(3, { earlyResult: lostBy('dark', 'resigned') });
  expect(await importGames(backup, after(3), after(6), resigned, resigned)).toEqual({
    text: 'Imported 2 games. You had 2 games already.',
    faults: [],
  });
  expect(library.get(7)?.game).toEqual(after(6));
  expect(library.get(8)).toEqual({ game: { ...resigned, id: 8 }, playedAt: 5, status: 'light' });
});

test('a draw by agreement is exported, and replaces the unfinished game where it is imported', async () => {
  const [from, to] = [browser().openTab(), browser().openTab()];
  const drawn = entry(after(4, { earlyResult: AGREED_DRAW }));
  from.library.save(drawn);
  to.library.save(entry(after(4)));
  await to.backup.import(from.backup.text(false));
  expect(to.library.listed).toEqual([{ ...drawn, status: 'drawn' }]);
  expect(stateOf(matchOf(drawn.game), 'dark')).toBe('Drawn by agreement');
});

test('a player’s seat is left out of an export', () => {
  const { seats, backup } = browser().openTab();
  seats.save('mine', { secret: null, player: 'p', colour: 'dark', status: 'playing', position: null, playedAt: 5 });
  expect(JSON.parse(backup.text(true))).toMatchObject({ seats: [] });
});

test('a game between people is the same game, whatever level each device was set to', async () => {
  const { library, backup } = browser().openTab();
  library.save(entry(after(4, { computer: null, level: 2 })));
  await importGames(backup, after(4, { computer: null, level: 5 }));
  expect(library.listed).toHaveLength(1);
});

test('an import leaves a newer version’s game alone, and stops when storage is full', async () => {
  const { items, openTab } = browser({ [keyOf(7)]: '{"version":99}' }, 2);
  const { text, faults } = await importGames(openTab().backup, after(3), after(3, { id: 1 }));
  expect([text, ...faults]).toEqual(['Imported 1 game.', expect.stringMatching(/^Game 2 and those after it/)]);
  expect(Object.keys(items)).toEqual([keyOf(7), keyOf(8)]);
  expect(items[keyOf(7)]).toBe('{"version":99}');
});

test('a bad game is named with its fault, and the others are imported', async () => {
  const { backup } = browser().openTab();
  const { text, faults } = await importGames(backup, gameAfter(['a1']), after(3), after(3, { level: 9 }));
  expect(text).toBe('Imported 1 game.');
  expect(faults).toEqual([expect.stringMatching(/^Game 1 .*a1/), 'Game 3 was left out: “game.level” can’t be 9.']);
});

const file = (version: number, games: unknown) => JSON.stringify({ format: 'cathedral-games', version, games });

test.each(
  [
    ['not JSON', file(1, []).slice(0, -3)],
    ['not a file from Export', '{"games": []}'],
    ['a newer version', file(99, {})],
    ['its version, 0, is not known', file(0, [])],
    ['“games” can’t be Object', file(1, {})],
    ['over 25,000 games', file(1, Array(MAX_GAMES + 1).fill(0))],
    ['limit of 20 MB', ' '.repeat(20_000_001)],
  ].map(([reason = '', text = '']) => ({ reason, text })),
)('a file is refused: $reason', async ({ reason, text }) => {
  expect((await browser().openTab().backup.import(text)).faults).toEqual([expect.stringContaining(reason)]);
});

test('an export is told from a record, even when it is cut short', async () => {
  const texts = [`\ufeff\n${file(1, [])}`, file(1, []).slice(0, -3), '(;C["cathedral-games"])', '{a title} a1'];
  expect(await Promise.all(texts.map(isExport))).toEqual([true, true, false, false]);
});
