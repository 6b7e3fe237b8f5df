import { lostBy } from '../../src/core/result';
import { expect, test } from 'vitest';
import { analysisLink, notesFrom, openAnalysisLink } from '../../src/model/links/analysis';
import { writeMoves } from '../../src/model/variations/moveText';
import { endOfLine, entriesOf, inWrittenOrder, MAX_MOVES } from '../../src/model/variations/tree';
import { routeOf } from '../../src/lib/router/router.svelte';
import { sure } from '../../src/core/core';
import type { Continued, Recorded } from '../../src/core/types';
import { annotated } from '../../src/model/records/annotated';
import { gameOfLink, reviewLink } from '../../src/model/links/review';
import { replay, roundStart } from '../../src/model/rounds';
import { core, gameAfter, matchOf } from '../support/core';
import { recordsIn, sample } from '../support/records';
import { CAPTURE_ROUND, SKIPPING_ROUND } from '../support/rounds';

const { bridge } = core;
const [CATHEDRAL = ''] = CAPTURE_ROUND;
const NOBODY = { players: { dark: '', light: '' }, date: '' };

function reviewed(record: Recorded) {
  const game = sure(gameOfLink(routeOf(reviewLink({ ...record, computer: null })).parameters));
  return sure(replay(core, game));
}

function firstRound(record: Recorded) {
  const { start } = roundStart(core, record, 0);
  return { start, ...annotated(core, start, record.trees[0]!) };
}

test.each(['match.sgf', 'match.txt', 'round.cathedral', 'set-up.sgf', 'typed.txt', 'utf-16.txt', 'variations.sgf'])(
  'every move of %s reaches the review',
  async (name) => {
    const records = recordsIn(await sample(name));
    const turns = records.flatMap(reviewed).map(({ steps }) => steps.map(({ outcome }) => outcome.turn));
    expect(turns.flat().length).toBeGreaterThan(0);
    expect(turns).toEqual(records.flatMap(({ rounds }) => rounds));
  },
);

test('a match in which Light builds first keeps its colours through a link and a saved file', () => {
  const [record] = recordsIn(CAPTURE_ROUND.slice(0, 2).join(' '), { first: 'light' });
  expect(reviewed(record!)[0]?.steps.map(({ outcome }) => outcome.mover)).toEqual(['dark', 'light']);
  expect(recordsIn(sure(bridge.writeMatch(record!, NOBODY)))).toEqual([record]);
});

test('a match from a set-up position is reviewed whole', () => {
  const start = matchOf(gameAfter([CATHEDRAL])).position.key.text;
  const rounds = [CAPTURE_ROUND.slice(1), SKIPPING_ROUND.slice(0, 3)];
  const [record] = recordsIn(sure(bridge.writeMatch({ rules: 'standard', start, rounds, earlyResult: null }, NOBODY)));
  expect(reviewed(record!).map(({ steps }) => steps.length)).toEqual(rounds.map(({ length }) => length));
});

test('a forfeit is still one after a review’s link and saving', () => {
  const [record] = recordsIn(`(;RE[B+F];W[${CATHEDRAL}])`) as [Recorded];
  const linked = sure(gameOfLink(routeOf(reviewLink({ ...record, computer: null })).parameters));
  expect(sure(bridge.writeMatch(linked, record))).toMatch(/RE\[B\+F/);
});

test('a review’s link with an unknown way to lose is refused, and not taken for a resignation', () => {
  const { parameters } = routeOf(`#review?v=1&moves=${CATHEDRAL}&resigned=dark&by=tim`);
  expect(gameOfLink(parameters).error).toBe('“by” must be time or forfeit');
});

test('a draw by agreement is still one after a review’s link and saving, and a tie alone is none', () => {
  const [drawn, tied] = recordsIn(`(;RE[0]EN[agreed];W[${CATHEDRAL}])(;RE[0];W[${CATHEDRAL}])`) as [Recorded, Recorded];
  const link = reviewLink({ ...drawn, computer: null });
  const linked = sure(gameOfLink(routeOf(link).parameters));
  expect(sure(bridge.viewMatch(linked)).result).toEqual({ ending: 'agreed', winner: null });
  expect(sure(bridge.writeMatch(linked, drawn))).toContain('RE[0]EN[agreed]');
  expect(recordsIn(link)).toMatchObject([{ earlyResult: drawn.earlyResult }]);
  expect(tied.earlyResult).toBeNull();
  for (const doubtful of [`${link}&resigned=dark`, link.replace('agreed', 'yes')])
    expect(gameOfLink(routeOf(doubtful).parameters).error).toMatch('“draw” must be agreed');
});

test('a saved match reads back with its names, its date and a loss on time', () => {
  const game = { rules: 'standard', rounds: [CAPTURE_ROUND, []], earlyResult: lostBy('dark', 'time') };
  const details = { players: { dark: 'Zoë ]\\', light: '王' }, date: '2026-03-01' };
  expect(recordsIn(sure(bridge.writeMatch(game, details)))).toMatchObject([{ ...game, ...details }]);
});

test('a round that could not be read back is refused with its file', () => {
  const file = Buffer.from(`(;C[a]${'[]'.repeat(199_997)})`);
  expect(bridge.readRecords(file, { rules: 'standard', first: 'dark' }).error).toMatch('at most 200000 nodes');
});

test('the browser converts the encoding that a record names', () => {
  const darkIn = (sgf: string) => recordsIn(Buffer.from(sgf, 'latin1'))[0]?.players.dark;
  expect(darkIn('(;CA[Latin2]PB[\xa3ucja])')).toBe('Łucja');
  expect(darkIn('(;CA[Shift_JIS]PB[\x94\\])')).toBe('能');
  expect(darkIn('(;PB[Zo\xeb])')).toBe('Zoë');
  expect(() => darkIn('(;CA[Klingon]PB[\xa3])')).toThrow('is not known here');
});

test('a comment without a move joins the move before it, and a move given twice is one', () => {
  const [record] = recordsIn(`(;GC[club];W[${CATHEDRAL}]C[one];C[two](;B[a1]C[x])(;B[a2])(;B[a1]C[y];W[j1]))`);
  const { tree, comments, cut } = firstRound(record!);
  expect(writeMoves(entriesOf(tree))).toBe(`${CATHEDRAL} a1 (a2) j1`);
  expect(Object.fromEntries(comments)).toMatchObject({ '': ['club'], '0': ['one', 'two'], '0,0': ['x', 'y'] });
  expect(cut).toBe(0);
});

test('too many variations are cut to what a link holds, and the main line stays whole', () => {
  const before = matchOf(gameAfter([CATHEDRAL])).position.key;
  const others = (['inn', 'stable'] as const).flatMap((kind) => sure(bridge.placements(before, kind)));
  const lineOf = ([turn, ...rest]: string[]): Continued[] => (turn ? [{ turn, next: lineOf(rest) }] : []);
  const next = [...lineOf(CAPTURE_ROUND.slice(1)), ...others.flatMap((turn) => lineOf([turn]))];
  const empty = matchOf(gameAfter([])).position.key;
  const [record] = recordsIn(sure(bridge.writeAnalysis(empty, [{ turn: CATHEDRAL, next }])));

  const { start, tree, cut } = firstRound(record!);
  expect(cut).toBeGreaterThan(0);
  expect(cut).toBe(CAPTURE_ROUND.length + others.length - MAX_MOVES);
  expect(endOfLine(tree, [])).toHaveLength(CAPTURE_ROUND.length);
  const opened = openAnalysisLink(core, routeOf(analysisLink(core, { ...notesFrom(start), tree })).parameters);
  expect(opened.error).toBeUndefined();
  expect(inWrittenOrder(entriesOf(opened.notes!.tree))).toHaveLength(MAX_MOVES);
});

test('variations that nest too deep are cut', () => {
  // At each depth the round goes on in a variation, beside a first choice that ends at once.
  const nested = (depth: number): Continued[] => {
    const { key } = matchOf(gameAfter(CAPTURE_ROUND.slice(0, depth))).position;
    const turn = CAPTURE_ROUND[depth]!;
    const kind = sure(bridge.previewTurn(key, turn)).built.kind;
    const other = sure(bridge.placements(key, kind)).find((move) => move !== turn)!;
    return [
      { turn: other, next: [] },
      { turn, next: depth < 10 ? nested(depth + 1) : [] },
    ];
  };
  const [record] = recordsIn(sure(bridge.writeAnalysis(matchOf(gameAfter([])).position.key, nested(0))));
  expect(firstRound(record!).cut).toBe(1);
});
