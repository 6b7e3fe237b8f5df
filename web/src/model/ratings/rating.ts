/** A rating on Elo's scale, from results against opponents whose own ratings are known. */
import * as v from 'valibot';
import type { Kept } from '../../lib/storage/kept.svelte';
import type { Format } from '../../lib/storage/slot';
import type { Storage } from '../../lib/storage/storage.svelte';
import { timeSchema } from '../games/entry';

const resultSchema = v.object({
  /** Of the game or the puzzle, which counts only once. */
  id: v.string(),
  /** A level, or a puzzle's rating. */
  against: v.pipe(v.number(), v.minValue(0), v.maxValue(10_000)),
  score: v.picklist([0, 0.5, 1]),
  at: timeSchema,
});

export type RatedResult = v.InferOutput<typeof resultSchema>;

/** Oldest first. The results are kept and not the rating, so two browsers' results add up. */
export const resultsFormat = (key: string): Format<RatedResult[]> => ({
  key,
  version: 1,
  schema: v.array(resultSchema),
});

export function mergeResults(own: RatedResult[], other: RatedResult[]): RatedResult[] {
  const all = new Map([...other, ...own].map((result) => [result.id, result]));
  return all.size === own.length ? own : [...all.values()].sort((a, b) => a.at - b.at);
}

export interface Scale {
  start: number;
  /** The standard deviation of a newcomer's strength around `start`. */
  deviation: number;
  ratingOf(against: number): number;
}

export interface Step extends RatedResult {
  rating: number;
  change: number;
}

/** How far strength may drift between two results. Once settled, an even game then moves a rating by about 37. */
const DRIFT = 40;
const LOWEST_RATING = 100;
const PROVISIONAL_RESULTS = 5;
const SLOPE = Math.LN10 / 400;

export const expectedScore = (rating: number, opponent: number) => 1 / (1 + 10 ** ((opponent - rating) / 400));

/**
 * Glicko's update, but solved for the likeliest rating. Glicko's single step would put a newcomer who beats a strong
 * level far above that level.
 */
function likeliest(rating: number, variance: number, opponent: number, score: number): number {
  let [low, high] = [rating - variance * SLOPE, rating + variance * SLOPE];
  while (high - low > 0.01) {
    const middle = (low + high) / 2;
    if (middle - rating < variance * SLOPE * (score - expectedScore(middle, opponent))) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

/** The rating after each result, in whole points. */
export function historyOf(results: readonly RatedResult[], scale: Scale): Step[] {
  let [rating, variance] = [scale.start, scale.deviation ** 2];
  return results.map((result) => {
    const [before, opponent] = [Math.round(rating), scale.ratingOf(result.against)];
    rating = Math.max(LOWEST_RATING, likeliest(rating, variance, opponent, result.score));
    const expected = expectedScore(rating, opponent);
    variance = 1 / (1 / variance + SLOPE ** 2 * expected * (1 - expected)) + DRIFT ** 2;
    return { ...result, rating: Math.round(rating), change: Math.round(rating) - before };
  });
}

export class Rating {
  readonly scale: Scale;
  readonly #results: Kept<RatedResult[]>;
  #known: { results: RatedResult[]; history: Step[] } | undefined;

  constructor(storage: Storage, format: Format<RatedResult[]>, scale: Scale) {
    this.scale = scale;
    this.#results = storage.keep(format, []);
  }

  get history(): Step[] {
    const results = this.#results.value;
    if (this.#known?.results !== results) this.#known = { results, history: historyOf(results, this.scale) };
    return this.#known.history;
  }

  get value(): number {
    return this.history.at(-1)?.rating ?? this.scale.start;
  }

  get isProvisional(): boolean {
    return this.history.length < PROVISIONAL_RESULTS;
  }

  stepOf(id: string): Step | undefined {
    return this.history.findLast((step) => step.id === id);
  }

  /** The first result for an id stands. */
  add(result: Omit<RatedResult, 'at'>): void {
    this.#results.update((all) =>
      all.some(({ id }) => id === result.id) ? all : [...all, { ...result, at: Date.now() }],
    );
  }
}

/** "+12", "−30" or "±0". */
export const signed = (change: number) => (change === 0 ? '±' : change > 0 ? '+' : '−') + String(Math.abs(change));
