import { expect, test } from 'vitest';
import type { SavedGame } from '../../src/model/games/savedGame';
import { archiveOf, importArchive, MAX_GAMES } from '../../src/model/games/archive';
import { entryOf, keyOf } from '../../src/model/games/entry';
import { Library } from '../../src/model/games/library.svelte';
import { Storage } from '../../src/lib/storage/storage.svelte';
import { core, gameAfter, matchOf } from '../support/core';
import { CAPTURE_ROUND } from '../support/rounds';

const after = (turns: number, changes?: Partial<SavedGame>) => gameAfter(CAPTURE_ROUND.slice(0, turns), changes);
const entry = (game: SavedGame, playedAt = Date.now()) => entryOf(game, matchOf(game), playedAt);

/** Tabs that share one storage, with room for that many keys, and hear no events. */
function browser(room = Infinity) {
  const items: Record<string, string> = {};
  const store = Object.setPrototypeOf(items, {
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => delete items[key],
    setItem(key: string, text: string) {
      if (!(key in items) && Object.keys(items).length >= room) throw new DOMException('Full', 'QuotaExceededError');
      items[key] = text;
    },
  }) as globalThis.Storage;
  return { items, openTab: () => new Library(core, new Storage(() => store)) };
}

const importText = (library: Library, text: string) => importArchive(core, library, new File([text], 'games.json'));
const importGames = (library: Library, ...games: SavedGame[]) =>
  importText(library, archiveOf(games.map((game) => ({ game, playedAt: 5, status: 'unfinished' }))));

test('a tab that missed another’s move does not write over it', () => {
  const { openTab } = browser();
  const first = openTab();
  first.save(entry(after(3)));
  openTab().save(entry(after(5)));
  first.save(entry(after(4)));
  expect([first.get(7)?.game, openTab().get(7)?.game]).toEqual([after(5), after(5)]);
});

test('only an old game in which nobody moved is cleared away', () => {
  const { items, openTab } = browser();
  const tab = openTab();
  tab.save(entry(after(1, { id: 1, computer: 'light' }), 0));
  tab.save(entry(after(0, { id: 2 })));
  tab.save(entry(after(2, { id: 3, computer: 'light' }), 0));
  openTab();
  expect(Object.keys(items)).toEqual([keyOf(2), keyOf(3)]);
});

test('an import extends a game, skips an earlier copy, and keeps a different one beside it', async () => {
  const library = browser().openTab();
  library.save(entry(after(4)));
  const resigned = after(3, { resigned: 'dark' });
  expect(await importGames(library, after(3), after(6), resigned, resigned)).toEqual({
    text: 'Imported 2 games. You had 2 already.',
    faults: [],
  });
  expect(library.get(7)?.game).toEqual(after(6));
  expect(library.get(8)).toEqual({ game: { ...resigned, id: 8 }, playedAt: 5, status: 'light' });
});

test('a game between people is the same game, whatever level each device was set to', async () => {
  const library = browser().openTab();
  library.save(entry(after(4, { computer: null, level: 2 })));
  await importGames(library, after(4, { computer: null, level: 5 }));
  expect(library.listed).toHaveLength(1);
});

test('an import leaves a newer version’s game alone, and stops when storage is full', async () => {
  const { items, openTab } = browser(2);
  items[keyOf(7)] = '{"version":2}';
  const { text, faults } = await importGames(openTab(), after(3), after(3, { id: 1 }));
  expect([text, ...faults]).toEqual(['Imported 1 game.', expect.stringMatching(/^Game 2 and those after it/)]);
  expect(Object.keys(items)).toEqual([keyOf(7), keyOf(8)]);
  expect(items[keyOf(7)]).toBe('{"version":2}');
});

test('a bad game is named with its fault, and the others are imported', async () => {
  const { text, faults } = await importGames(browser().openTab(), gameAfter(['a1']), after(3), after(3, { level: 9 }));
  expect(text).toBe('Imported 1 game.');
  expect(faults).toEqual([expect.stringMatching(/^Game 1 .*a1/), 'Game 3 was left out: “game.level” can’t be 9.']);
});

const archive = (version: number, games: unknown) => JSON.stringify({ format: 'cathedral-games', version, games });

test.each(
  [
    ['not JSON', archive(1, []).slice(0, -3)],
    ['not a file of games', '{"games": []}'],
    ['a newer version', archive(2, {})],
    ['list of games is damaged', archive(1, {})],
    ['over 25,000 games', archive(1, Array(MAX_GAMES + 1).fill(0))],
    ['limit of 10 MB', ' '.repeat(10_000_001)],
  ].map(([reason = '', text = '']) => ({ reason, text })),
)('a file is refused: $reason', async ({ reason, text }) => {
  expect((await importText(browser().openTab(), text)).faults).toEqual([expect.stringContaining(reason)]);
});
