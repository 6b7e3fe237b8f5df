import { expect, test } from 'vitest';
import proofs from '#data/proofs.json';
import { sure } from '../../src/core/core';
import { stepsFrom } from '../../src/core/step';
import { COLOURS } from '../../src/core/types';
import { startOf } from '../../src/features/openings/line';
import { costAt, seenFrom, theoremAt } from '../../src/features/openings/proofs';
import { book, core } from '../support/core';

test('a theorem is found however the board is turned, and mirrored only when Light builds first', () => {
  const theorem = { moves: 'c6,c7,b8,c8,d8,c9 a1', margin: 1 };
  const known = { ...proofs, theorems: [theorem] };
  expect(theoremAt(known, 'dark', ['c6,c7,b8,c8,d8,c9', 'a1'])).toBe(theorem);
  expect(theoremAt(known, 'dark', ['h2,g3,h3,i3,h4,h5', 'j10'])).toBe(theorem);
  expect(theoremAt(known, 'light', ['h6,h7,g8,h8,i8,h9', 'j1'])).toBe(theorem);
  expect(theoremAt(known, 'dark', ['h6,h7,g8,h8,i8,h9', 'j1'])).toBeUndefined();
  expect(theoremAt(known, 'light', ['c6,c7,b8,c8,d8,c9', 'a1'])).toBeUndefined();
  expect(theoremAt(known, 'dark', ['c6,c7,b8,c8,d8,c9'])).toBeUndefined();
  expect(theoremAt(known, 'dark', ['c6,c7,b8,c8,d8,c9', 'a1', 'b1'])).toBeUndefined();
});

test.each(COLOURS)('with %s first, each place has a cost of its own, and each theorem can be played', (first) => {
  const { placements } = sure(core.bridge.bookFindings(book, first));
  expect(new Set(placements.map(({ piece }) => costAt(proofs, first, [piece.move])))).toEqual(
    new Set(proofs.cathedrals),
  );
  for (const theorem of proofs.theorems) {
    const steps = stepsFrom(core, startOf(core, first), seenFrom(first, theorem.moves.split(' ')));
    const played = steps.map(({ outcome }) => outcome.turn);
    expect(theoremAt(proofs, first, played)).toBe(theorem);
  }
});
