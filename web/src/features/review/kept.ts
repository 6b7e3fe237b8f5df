/** The engine's work on the latest reviews, so that a reload need not repeat it. */
import * as v from 'valibot';
import type { Appraisal } from '../../core/types';
import type { Kept } from '../../lib/storage/kept.svelte';
import type { Format } from '../../lib/storage/slot';
import type { Storage } from '../../lib/storage/storage.svelte';
import type { PlayedRound } from '../../model/rounds';

/** A round takes about 10,000 characters, and the games need the room more. */
export const MAX_KEPT_ROUNDS = 20;

const candidate = v.object({
  move: v.string(),
  margin: v.number(),
  proven: v.boolean(),
  line: v.array(v.object({ move: v.string() })),
});

const appraisal = v.object({ solved: v.boolean(), candidates: v.pipe(v.array(candidate), v.minLength(1)) });

interface KeptRound {
  id: string;
  /** By the number of turns played. */
  appraisals: Record<string, Appraisal>;
}

const reviewsFormat: Format<KeptRound[]> = {
  key: 'cathedral.reviews',
  version: 1,
  schema: v.array(v.object({ id: v.string(), appraisals: v.record(v.string(), appraisal) })),
};

const idOf = ({ start: { key }, darkLead, steps }: PlayedRound) =>
  [key.rules, key.text, darkLead, ...steps.map(({ outcome }) => outcome.turn)].join(' ');

const trimmed = ({ solved, candidates }: Appraisal): Appraisal => ({
  solved,
  candidates: candidates.map(({ move, margin, proven, line }, rank) => ({
    move,
    margin,
    proven,
    line: rank === 0 ? line.map((step) => ({ move: step.move })) : [],
  })),
});

/** Each round is kept by itself, so the review after round 1 is half of the match's. */
export class KeptReviews {
  readonly #kept: Kept<KeptRound[]>;

  constructor(storage: Storage) {
    this.#kept = storage.keep(reviewsFormat, []);
  }

  of(round: PlayedRound): KeptRound['appraisals'] {
    const id = idOf(round);
    return this.#kept.value.find((kept) => kept.id === id)?.appraisals ?? {};
  }

  add(round: PlayedRound, turns: number, found: Appraisal): void {
    const id = idOf(round);
    this.#kept.update((rounds) => {
      const appraisals = { ...this.of(round), [turns]: trimmed(found) };
      return [{ id, appraisals }, ...rounds.filter((kept) => kept.id !== id)].slice(0, MAX_KEPT_ROUNDS);
    });
  }
}
