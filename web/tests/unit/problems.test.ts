import { expect, test } from 'vitest';
import { argumentsOf, catalogueOf } from '../../plugins/catalogues';
import { PHRASES } from '../../src/features/online/net/phrases';
import { refusalOf } from '../../src/model/ruleWords';
import { core, gameAfter } from '../support/core';
import { caught, cppFile, cppFilesIn, problemsIn } from '../support/cpp';
import { recordsIn } from '../support/records';

const SOURCES = cppFilesIn('src/rules', 'src/text', 'src/notation', 'src/records', 'src/engine/book', 'bindings/wasm');
const isOfLists = (file: string) => /records\/(list_|table_|link_|numbering|round_builder|course|prose)/.test(file);
const CORE = [...SOURCES.filter((file) => !isOfLists(file)), ...cppFilesIn('src/base'), 'src/engine/levels.cpp'];

const messagesIn = (...areas: string[]) =>
  Object.entries(catalogueOf('en'))
    .map(([key, text]) => ({ area: key.split('.')[0]!, name: key.split('.')[1]!, text }))
    .filter(({ area }) => areas.includes(area));

/** A message takes a problem's `owner` and `kind` together, as a piece. */
const namesIn = (text: string) =>
  [...argumentsOf(text).keys()].flatMap((name) => (name === 'piece' ? ['kind', 'owner'] : [name])).sort();

test.each([
  ['the core', CORE, ['problem']],
  ['the reader of lists', [...CORE, ...SOURCES.filter(isOfLists)], ['problem', 'listProblem']],
  ['the server', [...CORE, ...cppFilesIn('src/server')], ['problem', 'serverProblem']],
])('the page words every code of %s and no other, from the same arguments', (_, files, areas) => {
  const inCpp = new Set(problemsIn(files).map(({ code, names }) => `${code}(${names.join()})`));
  const inPage = messagesIn(...areas).map(({ name, text }) => `${name}(${namesIn(text).join()})`);
  expect(inPage.sort()).toEqual([...inCpp].sort());
});

test('no code has two messages', () => {
  const codes = messagesIn('problem', 'listProblem', 'serverProblem').map(({ name }) => name);
  expect(codes).toEqual([...new Set(codes)]);
});

test('the only errors without a code are those that only a terminal shows', () => {
  const plain = /\bInputError\(\s*(?!\s|"[a-z0-9-]+",|(?:problem_of|why_no_move|with_advice|at_line)\()([^;]{1,30})/g;
  expect(SOURCES.flatMap((file) => caught(cppFile(file), plain)).sort()).toEqual([
    '"the course format knows only ',
    '"the course format knows only ',
    '"this is not a move")',
    'name + ": " + error.what())',
    'quote(text) + " is not a forma',
    'reason)',
  ]);
});

test('the page has words for just the levels and phrases that there are', () => {
  const { levels } = core.catalogue;
  expect(messagesIn('levelName').map(({ name }) => Number(name))).toEqual(levels.map(({ level }) => level));
  expect(PHRASES).toEqual(caught(cppFile('src/server/protocol/requests.hpp'), /\{"([\w-]+)", "/g));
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
  ['inn e5', 'say which turn: inn 1 e5, inn 2 e5, inn 3 e5, inn 4 e5'],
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
