import * as v from 'valibot';
import type { Format } from '../storage/slot';

const resultSchema = v.object({ game: v.number(), level: v.number(), result: v.picklist(['won', 'lost', 'drawn']) });

/** A match against the computer, from the person's side. */
export type Result = v.InferOutput<typeof resultSchema>;

export const resultsFormat: Format<Result[]> = {
  key: 'cathedral.results',
  version: 1,
  title: 'list of results',
  schema: v.array(resultSchema),
};

/** Each level takes about three matches in four from the one below, so a shorter run is often luck. */
export const RUN_LENGTH = 3;
const RESULTS_KEPT = 200;

/** A match that is finished again after an undo counts once. */
export function withResult(results: readonly Result[], latest: Result): Result[] {
  return [...results.filter(({ game }) => game !== latest.game), latest].slice(-RESULTS_KEPT);
}

export interface LevelAdvice {
  direction: 'up' | 'down';
  level: number;
}

/** Another level to try, after a run of wins or of losses at this one. */
export function adviseLevel(results: readonly Result[], level: number, highest: number): LevelAdvice | null {
  const recent = results.slice(-RUN_LENGTH);
  const runOf = (wanted: Result['result']) =>
    recent.filter((match) => match.level === level && match.result === wanted).length === RUN_LENGTH;
  if (runOf('won') && level < highest) return { direction: 'up', level: level + 1 };
  if (runOf('lost') && level > 1) return { direction: 'down', level: level - 1 };
  return null;
}
