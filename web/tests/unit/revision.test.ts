import { expect, test } from 'vitest';
import { sure } from '../../src/core/core';
import { analysisSgf } from '../../src/model/records/saving';
import { roundStart } from '../../src/model/rounds';
import { readMoves } from '../../src/model/variations/moveText';
import { core } from '../support/core';
import { recordsIn } from '../support/records';
import { CAPTURE_ROUND, SKIPPING_ROUND } from '../support/rounds';

const CATHEDRAL = 'g2,g3,f4,g4,h4,g5';
const HEAD = '(;FF[4]GM[Cathedral]CA[UTF-8]RU[standard]PB[Zoë]PW[Bo]DT[2026-03-01]XY[one][two]';
const REST = `;W[${CATHEDRAL}]C[quiet];C[apart](;B[a1]TE[1];W[j1]C[last])(;B[a2]C[Better]))`;
const RECORD = `${HEAD}RE[B+R]${REST}`;

/** What Save as SGF writes once the board has gone from those moves to the others. */
function saved(sgf: string, before: string, after: string, round = 0) {
  const { start, darkLead } = roundStart(core, recordsIn(sgf)[0]!, round);
  const treeOf = (moves: string) => {
    const { tree, error } = readMoves(core, start, moves);
    expect(error).toBeNull();
    return tree;
  };
  return sure(
    analysisSgf(core, { start, tree: treeOf(after), lead: darkLead }, { sgf, round, opened: treeOf(before) }),
  );
}

const revised = (before: string, after: string) =>
  saved(RECORD, `${CATHEDRAL} ${before}`, `${CATHEDRAL} ${after}`).trim();

test('an unchanged analysis saves the record as it is', () => {
  expect(revised('a1 (a2) j1', 'a1 (a2) j1')).toBe(RECORD);
});

test('a new variation joins the record, and a deleted one leaves it', () => {
  expect(revised('a1 (a2) j1', 'a1 (a3 j2) j1')).toBe(RECORD.replace('(;B[a2]C[Better])', '(;B[a3];W[j2])'));
});

test('variations that the board never held are kept', () => {
  expect(revised('a1 j1', 'a1 (a3) j1')).toBe(RECORD.replace('(;B[a2]', '(;B[a3])(;B[a2]'));
});

test('with another main line, comments stay with their moves and the result with the game that was played', () => {
  expect(revised('a1 (a2) j1', 'a2 (a1 j1)')).toBe(
    `${HEAD};W[${CATHEDRAL}]C[quiet];C[apart](;B[a2]C[Better])(;B[a1]TE[1];W[j1]C[last\nResult as played: B+R]))\n`.trim(),
  );
});

test('a round is saved with the rest of its match, and so with its lead', () => {
  const rounds = [SKIPPING_ROUND, CAPTURE_ROUND.slice(0, 2)];
  const details = { players: { dark: 'Zoë', light: 'Bo' }, date: '2026-03-01' };
  const sgf = sure(core.bridge.writeMatch({ rules: 'standard', rounds, earlyResult: null }, details));
  const [record] = recordsIn(saved(sgf, rounds[1]!.join(' '), `${rounds[1]!.join(' ')} (j1)`, 1));
  expect(record).toMatchObject({ ...details, rounds, lead: null });
  expect(roundStart(core, record!, 1).darkLead).toBe(-14);
  expect(record?.trees[1]?.next[0]?.next.map(({ turn }) => turn)).toEqual([CAPTURE_ROUND[1], 'j1']);
});

test.each([-4, 0, null])('a link’s lead of %s is saved with a lone round, and read back', (lead) => {
  const { start } = roundStart(core, { rules: 'standard', rounds: [[]], earlyResult: null }, 0);
  const { tree } = readMoves(core, start, `${CATHEDRAL} a1 (a2)`);
  expect(recordsIn(sure(analysisSgf(core, { start, tree, lead }, null)))).toMatchObject([{ lead }]);
});
