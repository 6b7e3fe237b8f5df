/** What is stored of the lessons and the puzzles, and how two browsers' progress adds up. */
import * as v from 'valibot';
import type { Format } from '../lib/storage/slot';

const wholeNumber = v.pipe(v.number(), v.integer());

/** How many steps are done, by lesson id. */
export type StepsDone = Record<string, number>;

export const lessonsFormat: Format<StepsDone> = {
  key: 'cathedral.lessons',
  version: 1,
  schema: v.record(v.string(), v.pipe(wholeNumber, v.minValue(0))),
};

/** From worst to best. `flawless` is solved at the first go, with no wrong move and no help. */
export const MARKS = ['tried', 'solved', 'flawless'] as const;

const puzzlesSchema = v.object({
  /** By id. Ids of puzzles that this version doesn't have are kept. */
  marks: v.record(v.string(), v.picklist(MARKS)),
  /** The latest day whose puzzle was solved on that day, and how many days in a row end there. */
  streak: v.nullable(v.object({ day: wholeNumber, length: v.pipe(wholeNumber, v.minValue(1)) })),
});

export type Mark = (typeof MARKS)[number];
export type PuzzleProgress = v.InferOutput<typeof puzzlesSchema>;
type Streak = PuzzleProgress['streak'];

export const puzzlesFormat: Format<PuzzleProgress> = {
  key: 'cathedral.puzzles',
  version: 1,
  schema: puzzlesSchema,
};

export const NO_PROGRESS: PuzzleProgress = { marks: {}, streak: null };

function bestOfEach<T>(own: Record<string, T>, other: Record<string, T>, rank: (value: T) => number) {
  const best = new Map(Object.entries(own));
  for (const [id, value] of Object.entries(other)) {
    const held = best.get(id);
    if (held === undefined || rank(value) > rank(held)) best.set(id, value);
  }
  return Object.fromEntries(best);
}

export const mergeLessons = (own: StepsDone, other: StepsDone): StepsDone => bestOfEach(own, other, (steps) => steps);

/** Two streaks that touch are one. Otherwise the earlier has ended. */
function joined(a: Streak, b: Streak): Streak {
  if (!a || !b) return a ?? b;
  const [earlier, later] = a.day <= b.day ? [a, b] : [b, a];
  const gap = later.day - earlier.day;
  return gap > later.length ? later : { day: later.day, length: Math.max(later.length, gap + earlier.length) };
}

export const mergePuzzles = (own: PuzzleProgress, other: PuzzleProgress): PuzzleProgress => ({
  marks: bestOfEach(own.marks, other.marks, (mark) => MARKS.indexOf(mark)),
  streak: joined(own.streak, other.streak),
});
