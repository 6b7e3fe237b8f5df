/** The player's own blunders, which a review finds and the puzzles bring back. */
import * as v from 'valibot';
import type { Subject } from '../core/engine/analyst';
import type { Judgement, MatchRecord, Outcome } from '../core/types';
import type { Kept } from '../lib/storage/kept.svelte';
import type { Format } from '../lib/storage/slot';
import type { Storage } from '../lib/storage/storage.svelte';
import { timeSchema } from './games/entry';
import type { Library } from './games/library.svelte';
import { ownColour } from './games/savedGame';

/** The oldest go beyond this, as the games need the room. */
export const MAX_BLUNDERS = 200;

/** A blunder's rest before it comes back, by how many times in a row it has been put right. After the last it is learned. */
const REST_DAYS = [0, 3, 14];
const DAY_MS = 24 * 60 * 60 * 1000;

const blunderSchema = v.object({
  position: v.object({ rules: v.string(), text: v.string() }),
  /** As in the review's question, so that both give the same verdict. */
  lead: v.nullable(v.pipe(v.number(), v.integer())),
  /** What was played. */
  turn: v.string(),
  /** When its game was played. */
  playedAt: timeSchema,
  /** The latest go at it, or 0. */
  triedAt: timeSchema,
  /** How many times in a row it was put right at the first go. */
  run: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

export type Blunder = v.InferOutput<typeof blunderSchema>;

/** From the newest game first. */
export const blundersFormat: Format<Blunder[]> = {
  key: 'cathedral.blunders',
  version: 1,
  schema: v.array(blunderSchema),
};

/** A few letters for its link, hashed from the position. */
export function idOf({ position: { rules, text } }: Pick<Blunder, 'position'>): string {
  return [...(rules + text)].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 2 ** 40, 0).toString(36);
}

export const isLearned = ({ run }: Blunder) => run >= REST_DAYS.length;

/** In days. */
export const restOf = ({ run }: Blunder) => REST_DAYS[run] ?? Infinity;

export const isDue = (blunder: Blunder, now: number) =>
  blunder.run === 0 || now >= blunder.triedAt + restOf(blunder) * DAY_MS;

/** Of two copies, the one that was tried later stands. */
export function mergeBlunders(own: Blunder[], other: Blunder[]): Blunder[] {
  const all = new Map(own.map((blunder) => [idOf(blunder), blunder]));
  for (const blunder of other)
    if (blunder.triedAt > (all.get(idOf(blunder))?.triedAt ?? -1)) all.set(idOf(blunder), blunder);
  return [...all.values()].sort((a, b) => b.playedAt - a.playedAt).slice(0, MAX_BLUNDERS);
}

const movesOf = ({ rules, start, rounds }: MatchRecord) => [rules, start ?? '', ...rounds.flat(), ''].join('\n');

export class Blunders {
  readonly #kept: Kept<Blunder[]>;
  readonly #library: Library;

  constructor(storage: Storage, library: Library) {
    this.#kept = storage.keep(blundersFormat, []);
    this.#library = library;
  }

  get all(): Blunder[] {
    return this.#kept.value;
  }

  /** Those that wait to be tried, the longest untried first. */
  due(now = Date.now()): Blunder[] {
    return this.all.filter((blunder) => isDue(blunder, now)).sort((a, b) => a.triedAt - b.triedAt);
  }

  /** Takes any judged move, any number of times, and keeps it if it is this player's blunder in one of My games. */
  offer(record: MatchRecord, { position, lead }: Subject, outcome: Outcome, { grade }: Pick<Judgement, 'grade'>): void {
    if (grade !== 'blunder' || this.all.some((known) => known.position.text === position.text)) return;
    const moves = movesOf(record);
    const own = this.#library.listed.find(
      ({ game }) => ownColour(game) === outcome.mover && movesOf(game).startsWith(moves),
    );
    if (!own) return;
    const blunder = { position, lead, turn: outcome.turn, playedAt: own.playedAt, triedAt: 0, run: 0 };
    this.#kept.update((all) => mergeBlunders(all, [blunder]));
  }

  /** Notes a first go. Getting it right before it is due proves nothing, and changes nothing. */
  tried(blunder: Blunder, right: boolean, now = Date.now()): void {
    const after = (known: Blunder) =>
      right && !isDue(known, now) ? known : { ...known, triedAt: now, run: right ? known.run + 1 : 0 };
    this.#kept.update((all) => all.map((known) => (idOf(known) === idOf(blunder) ? after(known) : known)));
  }
}
