import * as v from 'valibot';
import type { TimeControl } from '../../model/clock';

/** How fast a game goes: on a clock, with days for each move, or with no limit. Never with both. */
export interface Pace {
  clock: TimeControl | null;
  days: number | null;
}

/** The server's limit. */
export const MAX_DAYS = 14;

export const USUAL_CLOCK: TimeControl = { seconds: 600, increment: 5 };

export const daysSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_DAYS));

export const isSamePace = (a: Pace, b: Pace) =>
  a.days === b.days && a.clock?.seconds === b.clock?.seconds && a.clock?.increment === b.clock?.increment;
