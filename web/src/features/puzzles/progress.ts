import type { Mark, PuzzleProgress } from '../../model/progress';
import { PUZZLE_RATINGS } from '../../model/ratings/puzzles';
import { selected, type Puzzle, type Selection } from './collection';

export type Progress = PuzzleProgress;

const marked = (progress: Progress, { id }: Puzzle, mark: Mark): Progress => ({
  ...progress,
  marks: { ...progress.marks, [id]: mark },
});

const isSolved = ({ marks }: Progress, { id }: Puzzle) => (marks[id] ?? 'tried') !== 'tried';

export const solvedAmong = (progress: Progress, puzzles: readonly Puzzle[]) =>
  puzzles.filter((puzzle) => isSolved(progress, puzzle)).length;

/** After a wrong move or any help. It is stored at once, so that a reload doesn't give a second first go. */
export const withSlip = (progress: Progress, puzzle: Puzzle) =>
  marked(progress, puzzle, progress.marks[puzzle.id] ?? 'tried');

export const withSolved = (progress: Progress, puzzle: Puzzle) =>
  isSolved(progress, puzzle) ? progress : marked(progress, puzzle, progress.marks[puzzle.id] ? 'solved' : 'flawless');

/** A streak lasts through the day after its last puzzle. */
export const streakOn = ({ streak }: Progress, day: number) => (streak && day - streak.day <= 1 ? streak.length : 0);

export const isDailySolved = ({ streak }: Progress, day: number) => streak !== null && streak.day >= day;

export const withDailySolved = (progress: Progress, day: number): Progress =>
  isDailySolved(progress, day) ? progress : { ...progress, streak: { day, length: streakOn(progress, day) + 1 } };

/** A puzzle this far below the rating is solved two times in three. */
const COMFORT = 120;

/**
 * A new one first, and then one that was only tried. Of those it takes the difficulty that suits the rating best,
 * looking on from the current puzzle and round again.
 */
export function nextPuzzle(progress: Progress, rating: number, selection: Selection, current?: Puzzle) {
  const puzzles = selected(selection);
  const place = current ? puzzles.indexOf(current) : -1;
  const misfit = ({ difficulty }: Puzzle) => Math.abs(PUZZLE_RATINGS[difficulty] + COMFORT - rating);
  const others = [...puzzles.slice(place + 1), ...puzzles.slice(0, Math.max(place, 0))];
  others.sort((a, b) => misfit(a) - misfit(b));
  return others.find(({ id }) => !progress.marks[id]) ?? others.find((puzzle) => !isSolved(progress, puzzle));
}
