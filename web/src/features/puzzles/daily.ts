import { createSubscriber } from 'svelte/reactivity';
import { PUZZLES, type Puzzle } from './collection';

const DAY_MS = 24 * 60 * 60 * 1000;
const CLOCK_CHECK_MS = 1000;

/** Ids are hashes, so their order mixes themes and difficulties. */
const ROTA = PUZZLES.toSorted((a, b) => (a.id < b.id ? -1 : 1));

/** Days since 1970 by the local calendar, so that the puzzle changes at the player's own midnight. */
export const dayOf = (date: Date) => Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

/** One timer set for midnight would be late by as long as the device has slept, and wrong in a new time zone. */
const watchClock = createSubscriber((update) => {
  const timer = setInterval(update, CLOCK_CHECK_MS);
  return () => clearInterval(timer);
});

/** Whatever shows it follows the date. */
export function today(): number {
  watchClock();
  return dayOf(new Date());
}

export const puzzleOfDay = (day: number) => ROTA.at(day % ROTA.length) as Puzzle;

/** The day that solving it on `day` counts for, if any. Yesterday's still counts if it was opened before midnight. */
export function dayCredited(puzzle: Puzzle, opened: number, day: number): number | null {
  if (puzzleOfDay(day) === puzzle) return day;
  return opened < day && puzzleOfDay(day - 1) === puzzle ? day - 1 : null;
}
