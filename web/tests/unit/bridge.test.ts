/** Holds what the two modules really return against the types that the page declares for it. */
import { readdir, readFile } from 'node:fs/promises';
import createCore from '#wasm/cathedral.js';
import createReader from '#wasm/reader.js';
import { beforeAll, expect, test } from 'vitest';
import type { CoreModule } from '../../src/core/bridge';
import { sure } from '../../src/core/core';
import { instantiated } from '../../src/core/instantiated';
import type { MatchRecord } from '../../src/core/types';
import { book, core } from '../support/core';
import { caught, cppFile, cppFilesIn } from '../support/cpp';
import { sample } from '../support/records';
import { BEFORE_DOUBLE_CAPTURE, SKIPPING_ROUND, WALLING_OFF } from '../support/rounds';
import { typeErrors } from '../support/typeErrors';

const raw = await instantiated(createCore, core.compiled);
const reader = await instantiated(
  createReader,
  await WebAssembly.compile(await readFile(new URL('../../wasm/reader.wasm', import.meta.url))),
);

const match = (moves: string[], rules = 'rounds=1'): MatchRecord => ({ rules, rounds: [moves], earlyResult: null });
const keyAfter = (moves: string[], rules?: string) => sure(core.bridge.viewMatch(match(moves, rules))).position.key;

const handicapped = 'head-start=dark:2,bonus=dark:6';
const start = keyAfter([], 'standard');
const early = keyAfter(BEFORE_DOUBLE_CAPTURE, 'tabletop');
const claimed = keyAfter([...BEFORE_DOUBLE_CAPTURE, WALLING_OFF]);
const over = keyAfter(SKIPPING_ROUND);
const broken = { rules: 'standard', text: 'v1.10.dark' };
const keys = [start, early, claimed, over, broken];
const resigned: MatchRecord = { ...match(BEFORE_DOUBLE_CAPTURE), earlyResult: { ending: 'resigned', winner: 'dark' } };
const matches = [match([]), match(SKIPPING_ROUND), match(SKIPPING_ROUND, 'standard'), resigned, match(['a1'])];
const turns = [WALLING_OFF, `${WALLING_OFF}/g2`, 'g2', 'k11'];
const squares = ['a7', 'a8', 'g2', 'j10', 'z0'];
const placed = ['neutral:g2,g3,f4,g4,h4,g5', 'dark:b1,a2,b2', 'dark:j10', 'light:e8'];
const arrangements = [placed, [...placed, 'light:a1'], ['dark:a1'], ['dark:a1,c3']].map((pieces) => ({
  rules: 'standard',
  pieces,
  mover: 'light' as const,
}));

const seeds = await readdir(new URL('../../../tests/fuzz/seeds/record', import.meta.url));
const doubtful = Buffer.from('(;GM[Cathedral]PB[Zo\xeb])', 'latin1');
const files = [...(await Promise.all(seeds.map(sample))), doubtful, Buffer.from('g2,g3,f4,g4,h4,g5\n1. a1\n3. a3')];
const defaults = { rules: 'standard', first: 'dark' } as const;
const records = [...files.flatMap((file) => core.bridge.readRecords(file, defaults).value?.matches ?? []), '(;B['];
const line = [{ turn: 'g2,g3,f4,g4,h4,g5', next: [] }];
const sgf = sure(core.bridge.writeAnalysis(start, line));

const search = { position: early, level: 2, seed: 1, lead: null, playouts: 8, lines: 2 };
const searches = [search, { ...search, position: over }, { ...search, level: 99 }];
const analysisOf = (position: typeof early) => sure(core.bridge.analyze({ ...search, position }, () => {}));
const [before, after] = [analysisOf(early), analysisOf(sure(core.bridge.positionAfter(early, WALLING_OFF)).key)];
const books = [book, book.subarray(0, 100), Buffer.from('none')];

const outputs: Record<keyof CoreModule, unknown[]> = {
  catalogue: [raw.catalogue()],
  readRules: [...core.catalogue.presets, handicapped, 'cathedral-start=none', 'scoring=x', 'x'].map((text) =>
    raw.readRules(text),
  ),
  swapColours: [handicapped, 'x'].map((text) => raw.swapColours(text)),
  suggestTerms: [handicapped, 'standard', 'x'].map((rules) =>
    raw.suggestTerms({ rules: 'standard', colour: 'dark', results: [{ rules, colour: 'light', margin: 1 }] }),
  ),
  viewMatch: matches.map((record) => raw.viewMatch(record)),
  viewPosition: keys.map((key) => raw.viewPosition(key)),
  previewTurn: turns.map((turn) => raw.previewTurn(early, turn)),
  positionAfter: turns.map((turn) => raw.positionAfter(early, turn)),
  areaAt: [...squares, 'a6'].map((square) => raw.areaAt(early, WALLING_OFF, square)),
  placements: keys.map((key) => raw.placements(key, 'tavern')),
  inquire: [early, claimed].flatMap((key) => squares.map((square) => raw.inquire(key, square))),
  threatened: keys.map((key) => raw.threatened(key)),
  arrange: arrangements.map((arrangement) => raw.arrange(arrangement)),
  inquireArranged: arrangements.map((arrangement) => raw.inquireArranged(arrangement, 'a1')),
  vacancies: keys.map((key) => raw.vacancies(key, 'dark', 'tavern')),
  readRecords: files.map((file) => raw.readRecords(file, defaults)),
  viewRecord: records.map((text) => raw.viewRecord(text)),
  writeMatch: matches.map((record) => raw.writeMatch(record, { players: { dark: 'A', light: '' }, date: '' })),
  writeAnalysis: keys.map((key) => raw.writeAnalysis(key, line)),
  reviseRecord: [0, 5].map((round) => raw.reviseRecord(sgf, { round, before: line, after: line, lead: 2 })),
  bookFindings: books.map((bytes) => raw.bookFindings(bytes, 'dark')),
  bookReplies: books.map((bytes) => raw.bookReplies(bytes, start)),
  evaluate: [raw.evaluate(early, before), raw.evaluate(early, null), raw.evaluate(broken, null)],
  judge: [raw.judge(early, WALLING_OFF, before, after), ...turns.map((turn) => raw.judge(early, turn, null, null))],
  explainMistake: [
    raw.explainMistake(early, 'j1', before, analysisOf(sure(core.bridge.positionAfter(early, 'j1')).key)),
    ...turns.map((turn) => raw.explainMistake(early, turn, null, null)),
  ],
  explainSuggestion: [early, broken].flatMap((key) =>
    before.candidates.map((each) => raw.explainSuggestion(key, each)),
  ),
  chooseMove: searches.map((each) => raw.chooseMove(each)),
  analyze: searches.map((each) => raw.analyze(each, () => {})),
};
const readerOutputs = { readRecords: files.map((file) => reader.readRecords(file, defaults)) };

const typed = (module: string, values: object) => `
  import type { ${module} as Module } from '../src/core/bridge';
  export const outputs: { [Name in keyof Module]: ReturnType<Module[Name]>[] } = ${JSON.stringify(values)};`;

/** Real outputs with one thing changed, and what the compiler should then name. */
const FAULTS = [
  ['"kind":"tavern"', '"kind":"hut"', 'hut'],
  ['"settled":false', '"settled":false,"extra":1', 'extra'],
  ['"cathedralDue":true,', '', 'cathedralDue'],
  ['"code":"row-count"', '"code":"rows"', 'rows'],
  ['"count":1', '"count":"1"', 'number'],
] as const;

let errors: Record<string, string[]>;

beforeAll(() => {
  const few = `import type { CoreModule } from '../src/core/bridge';
    export const outputs: ReturnType<CoreModule['viewPosition']>[] = ${JSON.stringify([start, broken].map((key) => raw.viewPosition(key)))};`;
  errors = typeErrors({
    core: typed('CoreModule', outputs),
    reader: typed('ReaderModule', readerOutputs),
    ...Object.fromEntries(FAULTS.map(([real, faulty, name]) => [name, few.replace(real, faulty)])),
  });
});

test('every function is tried, and each that can refuse both answers and refuses', () => {
  const bound = cppFilesIn('bindings/wasm').flatMap((file) => caught(cppFile(file), /emscripten::function\("(\w+)"/g));
  expect(Object.keys(outputs).sort()).toEqual(bound.sort());
  for (const [name, replies] of [...Object.entries(outputs), ...Object.entries(readerOutputs)])
    if (name !== 'catalogue')
      expect(new Set(replies.flatMap((reply) => Object.keys(reply as object))), name).toEqual(
        new Set(['value', 'problem']),
      );
});

test.each(['core', 'reader'])('what the %s returns has the declared types', (module) => {
  expect(errors[module]).toEqual([]);
});

test.each(FAULTS)('the check fails if %s becomes %s', (_real, _faulty, name) => {
  expect(errors[name]).toEqual([expect.stringContaining(name)]);
});
