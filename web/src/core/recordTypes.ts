/** What the core reads from a record, and writes to one. */
import type { ByColour, Colour, MatchRecord } from './types';

/** What a record says beyond its moves. Each is empty if it is not known. */
export interface Details {
  players: ByColour<string>;
  date: string;
  /** Each player’s time for a round, and what a move adds, in seconds. */
  clock?: { seconds: number; increment: number } | null;
  /** By round and by move: the milliseconds on the mover’s clock after it. */
  timeLeft?: (number | null)[][];
}

/** A turn, and those that were tried after it. The first of them is the main line. */
export interface Continued {
  turn: string;
  next: Continued[];
}

export interface Commented extends Continued {
  comments: string[];
  next: Commented[];
}

/** A match from a file. */
export interface Recorded extends MatchRecord, Details {
  /** The start of each round, which has no turn of its own. */
  trees: Commented[];
  /** How far Dark is ahead from rounds that the record doesn't hold. */
  lead: number | null;
}

/** What an analysis board has made of one round of a record. */
export interface Revision {
  /** From 0. */
  round: number;
  before: Continued[];
  after: Continued[];
  /** Dark's, which is written only if the record has no other round. */
  lead: number | null;
}

/** For a record that doesn't say. */
export interface RecordDefaults {
  rules: string;
  first: Colour;
}
