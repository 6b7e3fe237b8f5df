/** The puzzles that `cathedral puzzles` mined, from easy to hard. docs/developing/puzzles.md describes the file. */
import data from '#data/puzzles.jsonl';

export const THEMES = ['capture', 'seal', 'escape', 'pack'] as const;
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Theme = (typeof THEMES)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];

/** One decision. Each string has a character for each legal move, in the order of the moves' names. */
export interface StoredStep {
  losses: string;
  /** For each best move: nothing where the puzzle ends, or else the next step and the replies that lead to it. */
  sequels: ([] | [number, ...string[]])[];
  answers?: string[];
  answered?: string;
}

export interface Puzzle {
  id: string;
  theme: Theme;
  difficulty: Difficulty;
  position: string;
  /** The round’s final margin for the player, with best play by both. */
  margin: number;
  /** The squares of each building that an escape must save. */
  threatened?: string[];
  steps: StoredStep[];
}

/** Leaving either out takes them all. */
export interface Selection {
  theme?: Theme;
  difficulty?: Difficulty;
}

function rowsOf<Row>(columns: Record<string, unknown[]>): Row[] {
  const rows: Record<string, unknown>[] = [];
  for (const [field, values] of Object.entries(columns))
    for (const [index, value] of values.entries()) if (value !== null) (rows[index] ??= {})[field] = value;
  return rows as Row[];
}

const steps = rowsOf<StoredStep>(data.steps);

export const FILE = data.header;
export const PUZZLES: readonly Puzzle[] = rowsOf<Omit<Puzzle, 'steps'> & { steps: number }>(data.puzzles).map(
  (puzzle) => ({ ...puzzle, steps: steps.splice(0, puzzle.steps) }),
);

export const puzzleCalled = (wanted: string) => PUZZLES.find(({ id }) => id === wanted);

export const selected = ({ theme, difficulty }: Selection) =>
  PUZZLES.filter(
    (puzzle) => puzzle.theme === (theme ?? puzzle.theme) && puzzle.difficulty === (difficulty ?? puzzle.difficulty),
  );

/** Its place among the puzzles of its theme, from 1. */
export const numberOf = (puzzle: Puzzle) => selected({ theme: puzzle.theme }).indexOf(puzzle) + 1;
