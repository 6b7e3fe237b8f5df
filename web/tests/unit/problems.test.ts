import { expect, test } from 'vitest';
import { CORE_WORDS } from '../../src/core/bridge';
import { LEVEL_NAMES } from '../../src/core/names';
import { LIST_WORDS } from '../../src/core/problems/lists';
import type { AnyWordings } from '../../src/core/problems/wording';
import { PHRASES } from '../../src/features/online/net/phrases';
import { SERVER_WORDS } from '../../src/features/online/net/refusals';
import { refusalOf } from '../../src/model/ruleWords';
import { core, gameAfter } from '../support/core';
import { caught, cppFile, cppFilesIn, problemsIn } from '../support/cpp';
import { recordsIn } from '../support/records';

const SOURCES = cppFilesIn('src/rules', 'src/text', 'src/notation', 'src/records', 'src/engine/book', 'bindings/wasm');
const isOfLists = (file: string) => /records\/(list_|table_|link_|numbering|round_builder|course|prose)/.test(file);
const CORE = [...SOURCES.filter((file) => !isOfLists(file)), ...cppFilesIn('src/base'), 'src/engine/levels.cpp'];

/** The arguments that a wording reads. */
function namesReadBy(wording: AnyWordings[string]): string[] {
  const names: string[] = [];
  wording(new Proxy({}, { get: (_, name: string) => (names.push(name), 'x') }) as never);
  return names.sort();
}

test.each([
  ['the core', CORE, CORE_WORDS],
  ['the reader of lists', [...CORE, ...SOURCES.filter(isOfLists)], { ...CORE_WORDS, ...LIST_WORDS }],
  ['the server', [...CORE, ...cppFilesIn('src/server')], { ...CORE_WORDS, ...SERVER_WORDS }],
])('the page words every code of %s and no other, from the same arguments', (_, files, wordings: AnyWordings) => {
  const inCpp = new Set(problemsIn(files).map(({ code, names }) => `${code}(${names.join()})`));
  const inPage = Object.entries(wordings).map(([code, wording]) => `${code}(${namesReadBy(wording).join()})`);
  expect(inPage.sort()).toEqual([...inCpp].sort());
});

test('no table words a code of the core’s again', () => {
  expect(Object.keys({ ...LIST_WORDS, ...SERVER_WORDS }).filter((code) => code in CORE_WORDS)).toEqual([]);
});

test('the only errors without a code are those that only a terminal shows', () => {
  const plain = /\bInputError\(\s*(?!\s|"[a-z0-9-]+",|(?:problem_of|why_no_move|with_advice|at_line)\()([^;]{1,30})/g;
  expect(SOURCES.flatMap((file) => caught(cppFile(file), plain)).sort()).toEqual([
    '"the course format knows only ',
    '"the course format knows only ',
    '"this is not a move")',
    'name + ": " + error.what())',
    'reason)',
  ]);
});

test('the page has words for just the levels and phrases that there are', () => {
  const { levels } = core.catalogue;
  expect(Object.keys(LEVEL_NAMES).map(Number)).toEqual(levels.map(({ level }) => level));
  expect(Object.keys(PHRASES)).toEqual(caught(cppFile('src/server/protocol/requests.hpp'), /\{"([\w-]+)", "/g));
});

test('an error comes in words, with its problem beside it', () => {
  const cause = { code: 'occupied', arguments: { square: 'a1', owner: 'dark', kind: 'tavern' } };
  expect(core.bridge.viewMatch(gameAfter(['g2,g3,f4,g4,h4,g5', 'a1', 'a1']))).toEqual({
    error: "round 1, move 3, 'a1': a1 is occupied by Dark's tavern",
    problem: { code: 'in-round', arguments: { round: 1, move: 3, text: 'a1', cause } },
  });
  expect(core.bridge.readRules(`\u202e${'x'.repeat(60)}`).error).toBe(
    `unknown rule preset '\\xe2\\x80\\xae${'x'.repeat(37)}...'; the presets are standard, tabletop, balanced, wood`,
  );
});

test.each([
  ['inn e5', 'say which turn: `inn 1 e5` or `inn 2 e5` or `inn 3 e5` or `inn 4 e5`'],
  ['inn a1,a2', 'it names an inn, and its squares are a stable'],
  ['bridge 3 e5', "the bridge has no turn '3'; it has 1 to 2"],
  ['tavern 3 e5', "the tavern has no turn '3'; it has only 1"],
])('the list that goes on with %s is refused in words', (move, cause) => {
  expect(() => recordsIn(`i7,i8,h9,i9,j9,i10\n${move}\n`)).toThrow(`line 2, move 2, '${move}': ${cause}`);
});

test('an unplayable rule set comes with its mend', () => {
  expect(refusalOf(core.bridge.readRules('cathedral-start=none'))?.mend).toEqual({
    label: 'Make the largest area safe',
    change: { 'largest-area': 'safe' },
  });
});
