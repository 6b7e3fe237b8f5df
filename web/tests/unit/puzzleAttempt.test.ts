import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Attempt } from '../../src/features/puzzles/attempt.svelte';
import { PUZZLES, type Puzzle } from '../../src/features/puzzles/collection';
import { adviceOf, headlineOf } from '../../src/features/puzzles/narration';
import { core } from '../support/core';
import { found, positionAfter, puzzleWhere, solutionOf } from '../support/puzzles';
import { verdictsAt } from '../../src/features/puzzles/verdicts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function begin(puzzle: Puzzle) {
  const listener = { onslip: vi.fn(), onsolved: vi.fn() };
  const attempt = new Attempt(core, puzzle, listener);
  const { table } = attempt.controller;
  const play = (move: string) => {
    table.place(move);
    vi.runAllTimers();
  };
  return { attempt, table, play, ...listener };
}

const longContest = puzzleWhere((puzzle) => puzzle.theme === 'capture' && solutionOf(puzzle).length === 3);

describe('an attempt', () => {
  it('accepts different solutions of every puzzle', () => {
    for (const puzzle of PUZZLES) {
      for (const which of [0, -1] as const) {
        const { play, onslip, onsolved } = begin(puzzle);
        for (const { move } of solutionOf(puzzle, which)) play(move);
        expect([onslip.mock.calls.length, onsolved.mock.calls.length], puzzle.id).toEqual([0, 1]);
      }
    }
  });

  it('refutes a wrong second move, and goes back only that far', () => {
    const { attempt, table, play, onslip } = begin(longContest);
    const first = found(solutionOf(longContest)[0]);
    const reached = positionAfter(attempt.start, [first.move, ...first.replies]);
    const wrong = found(
      verdictsAt(core, longContest, first.next ?? 0, reached).find(
        ({ loss, replies }) => loss > 0 && replies.length > 0,
      ),
    );
    play(first.move);
    play(wrong.move);
    expect(headlineOf(attempt)).toBe(`That loses ${wrong.loss} squares`);
    expect(table.turns.at(-1)?.turn).toBe(wrong.replies[0]);
    expect([table.canPlace, onslip.mock.calls.length]).toEqual([false, 1]);
    attempt.retry();
    expect([table.canPlace, table.position.key]).toEqual([true, reached.key]);
  });

  it('drops an answer that is still to come when the move is taken back', () => {
    const { attempt, table } = begin(longContest);
    table.place(found(attempt.opening.find(({ loss, replies }) => loss > 0 && replies.length > 0)).move);
    attempt.retry();
    vi.runAllTimers();
    expect(table.turns).toEqual([]);
  });

  it('says how much of a packing is lost', () => {
    const { attempt, play } = begin(puzzleWhere(({ theme }) => theme === 'pack'));
    const goal = Number(/^Pack (\d+) squares$/.exec(headlineOf(attempt))?.[1]);
    const wrong = found(attempt.opening.find(({ loss }) => loss > 0));
    play(wrong.move);
    expect(adviceOf(attempt).text).toBe(`Now at most ${goal - wrong.loss} of the ${goal} squares can be built.`);
  });

  it('plays the solution out without counting it, and then starts again', () => {
    const { attempt, table, onslip, onsolved } = begin(longContest);
    attempt.showSolution();
    expect(table.canPlace).toBe(false);
    vi.runAllTimers();
    expect(table.turns.some(({ mover, captured }) => mover === attempt.player && captured.length > 0)).toBe(true);
    expect([attempt.phase, onslip.mock.calls.length, onsolved.mock.calls.length]).toEqual(['shown', 1, 0]);
    attempt.retry();
    expect([table.canPlace, table.turns]).toEqual([true, []]);
  });
});
