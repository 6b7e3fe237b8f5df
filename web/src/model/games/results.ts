import { isFinished, type Entry } from './entry';

/** A match against the computer, from the person's side. */
export interface Result {
  level: number;
  result: 'won' | 'lost' | 'drawn';
}

/** A set-up position says nothing of anybody's strength, and a match counts once, as it first ended. */
export function resultsOf(entries: readonly Entry[]): Result[] {
  return entries.filter(isFinished).flatMap(({ game: { computer, level, start, retryOf }, status }) => {
    if (!computer || start || retryOf !== undefined) return [];
    return { level, result: status === 'drawn' ? status : status === computer ? 'lost' : 'won' };
  });
}

export function tallyAt(results: readonly Result[], level: number): Record<Result['result'], number> {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (const match of results) if (match.level === level) tally[match.result]++;
  return tally;
}
