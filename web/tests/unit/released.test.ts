/** All that release 205791e stored must open whole. A new version of a format changes what is expected, not the files. */
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { sure } from '../../src/core/core';
import type { Colour } from '../../src/core/types';
import { choicesIn } from '../../src/features/online/choices';
import { Lobby } from '../../src/features/online/home/lobby.svelte';
import { movesOf, openingsLink, openLine } from '../../src/features/openings/line';
import { preferencesFormat } from '../../src/lib/preferences.svelte';
import { routeOf } from '../../src/lib/router/router.svelte';
import type { Entry } from '../../src/model/games/entry';
import { ownColour, replay } from '../../src/model/games/savedGame';
import { stateOf } from '../../src/model/games/words';
import { analysisLink, openAnalysisLink } from '../../src/model/links/analysis';
import { editorLink, openEditorLink } from '../../src/model/links/editor';
import { detailsOfLink, gameOfLink, reviewLink } from '../../src/model/links/review';
import { lessonsFormat, puzzlesFormat } from '../../src/model/progress';
import { settingsFormat } from '../../src/model/settings';
import { core } from '../support/core';
import { FakeNetwork } from '../support/fakeSocket';
import { RELEASED_AT, RELEASED_EXPORT, RELEASED_LINKS, RELEASED_STORAGE } from '../support/released';
import { browser } from '../support/storage';

beforeEach(() => void vi.useFakeTimers({ now: RELEASED_AT }));
afterEach(() => void vi.useRealTimers());

const { dataAt } = browser(RELEASED_STORAGE);
const state = ({ game }: Entry) => stateOf(sure(replay(core, game)), ownColour(game));

test('every game, seat and value opens as it was stored, and storage is left as it is', () => {
  const { items, openTab } = browser(RELEASED_STORAGE);
  const { storage, library, seats } = openTab();
  expect(library.listed.map(state)).toEqual([
    'You won by resignation',
    'Unfinished',
    'In round 1 of 2',
    'You lost by resignation',
  ]);
  const winners = { dark: 'light', light: 'dark' };
  for (const id of [1068611489, 1727446504, 847181503, 434895593, 148501436]) {
    const stored = dataAt(`cathedral.game.${id}`) as { game: { resigned: Colour | null; timeout?: boolean } };
    const { resigned, timeout, ...game } = stored.game;
    const earlyResult = resigned && { ending: timeout ? 'time' : 'resigned', winner: winners[resigned] };
    expect(library.get(id)).toEqual({ ...stored, game: { ...game, earlyResult } });
  }
  expect(seats.all.map(({ status }) => status)).toEqual(['waiting', 'playing', 'over']);
  for (const { game, ...seat } of seats.all) expect(seat).toEqual(dataAt(`cathedral.seat.${game}`));
  for (const format of [preferencesFormat, lessonsFormat, puzzlesFormat])
    expect(storage.slot<unknown>(format).load()).toMatchObject(dataAt(format.key) as object);
  const chosen = { rules: 'tabletop', previews: true };
  const together = { ...chosen, names: { dark: '', light: '' }, clock: null };
  expect(storage.slot(settingsFormat(core)).load()).toEqual({ ...chosen, colour: 'dark', level: 1, together });
  expect(storage.notices).toEqual([]);
  expect({ ...items }).toEqual(RELEASED_STORAGE);
});

test('its options for an online game open, and the game that it had asked for is asked for again', async () => {
  const tab = browser(RELEASED_STORAGE).openTab();
  expect(choicesIn(tab).value).toEqual(dataAt('cathedral.online'));
  const network = new FakeNetwork();
  const lobby = new Lobby(tab, network);
  await network.accept();
  expect(network.latest.sent).toMatchObject([{ type: 'create', ...(dataAt('cathedral.online.order') as object) }]);
  lobby.connection.close();
});

test('its export gives the games that its storage held', async () => {
  // An import pauses between games.
  vi.useRealTimers();
  const { library, backup } = browser().openTab();
  expect(await backup.import(RELEASED_EXPORT)).toEqual({ text: 'Imported 4 games.', faults: [] });
  expect(library.listed).toEqual(browser(RELEASED_STORAGE).openTab().library.listed);
});

test('each link that holds moves or pieces is written again as it was', () => {
  const { analysis, editor, loosePieces, openings, review } = RELEASED_LINKS;
  const partsOf = (link: string) => routeOf(link).parameters;
  const { notes, error } = openAnalysisLink(core, partsOf(analysis));
  expect([analysisLink(core, notes!), error]).toEqual([analysis, undefined]);
  for (const link of [editor, loosePieces])
    expect(editorLink(core, sure(openEditorLink(core, partsOf(link))))).toBe(link);
  const line = sure(openLine(core, partsOf(openings)));
  expect(openingsLink(line.first, movesOf(line.steps))).toBe(openings);
  expect(`${reviewLink(sure(gameOfLink(partsOf(review))), detailsOfLink(partsOf(review)))}&round=1&at=0`).toBe(review);
});

test('a game that it stored as lost on time still was', () => {
  const key = 'cathedral.game.1068611489';
  const stored = dataAt(key) as { game: object };
  const data = { ...stored, game: { ...stored.game, resigned: 'dark', timeout: true } };
  const { library } = browser({ [key]: JSON.stringify({ version: 1, data }) }).openTab();
  expect(library.get(1068611489)?.game.earlyResult).toEqual({ ending: 'time', winner: 'light' });
});
