import { describe, expect, it } from 'vitest';
import { PUZZLES, selected } from '../../src/features/puzzles/collection';
import { dayCredited, dayOf, puzzleOfDay } from '../../src/features/puzzles/daily';
import { nextPuzzle, streakOn, withDailySolved, withSlip, withSolved } from '../../src/features/puzzles/progress';
import { NO_PROGRESS } from '../../src/model/progress';
import { found } from '../support/puzzles';

const selection = { theme: 'seal', difficulty: 'hard' } as const;
const group = selected(selection);
const [first, second, last] = [found(group[0]), found(group[1]), found(group.at(-1))];

describe('marks', () => {
  it('are flawless only at the first go, and never get worse', () => {
    const flawless = withSolved(NO_PROGRESS, first);
    expect(withSolved(withSlip(flawless, first), first).marks).toEqual({ [first.id]: 'flawless' });
    const solved = withSolved(withSlip(NO_PROGRESS, first), first);
    expect(withSolved(withSlip(solved, first), first).marks).toEqual({ [first.id]: 'solved' });
  });
});

describe('the next puzzle', () => {
  it('suits the rating, or comes from the nearest difficulty that has any left', () => {
    const chosen = (rating: number, progress = NO_PROGRESS) => nextPuzzle(progress, rating, {})?.difficulty;
    expect([800, 1300, 1700].map((rating) => chosen(rating))).toEqual(['easy', 'medium', 'hard']);
    expect(chosen(1700, selected({ difficulty: 'hard' }).reduce(withSolved, NO_PROGRESS))).toBe('medium');
  });

  it('follows the current one, and wraps round', () => {
    expect(nextPuzzle(NO_PROGRESS, 0, selection, first)).toBe(second);
    expect(nextPuzzle(NO_PROGRESS, 0, selection, last)).toBe(first);
  });

  it('is a tried one only when no new one is left, and never the current one', () => {
    const tried = withSlip(NO_PROGRESS, first);
    expect(nextPuzzle(tried, 0, selection)).toBe(second);
    const restSolved = group.slice(1).reduce(withSolved, tried);
    expect(nextPuzzle(restSolved, 0, selection)).toBe(first);
    expect(nextPuzzle(restSolved, 0, selection, first)).toBeUndefined();
  });
});

describe('the daily puzzle', () => {
  it('changes at local midnight, and goes through them all before it repeats', () => {
    const day = dayOf(new Date(2027, 2, 27, 0, 0));
    expect(dayOf(new Date(2027, 2, 27, 23, 59))).toBe(day);
    expect(dayOf(new Date(2027, 2, 28, 0, 0))).toBe(day + 1);
    expect(new Set(PUZZLES.map((_, index) => puzzleOfDay(day + index))).size).toBe(PUZZLES.length);
  });

  it('counts for yesterday if it was opened before midnight, and for no day before that', () => {
    const puzzle = puzzleOfDay(100);
    expect([99, 100, 101, 102].map((day) => dayCredited(puzzle, 99, day))).toEqual([null, 100, 100, null]);
    expect(dayCredited(puzzle, 101, 101)).toBeNull();
  });

  it('counts each day once in a streak, which a missed day ends', () => {
    const twoDays = [100, 100, 101].reduce(withDailySolved, NO_PROGRESS);
    expect([101, 102, 103].map((day) => streakOn(twoDays, day))).toEqual([2, 2, 0]);
    expect(streakOn(withDailySolved(twoDays, 103), 103)).toBe(1);
    expect(withDailySolved(twoDays, 99)).toEqual(twoDays);
  });
});
