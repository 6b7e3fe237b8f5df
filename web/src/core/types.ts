/** What the C++ core hands to the page. bindings/wasm/ builds these values. */
import type { Cell } from '../lib/cells';
import type { Search } from './engine/types';
import type { Kind, Level, OptionName, OptionValues, Preset } from './names';
import type { Problem } from './problems';

export type * from './engine/reasons';
export type * from './engine/types';
export type * from './recordTypes';

export const COLOURS = ['dark', 'light'] as const;
export type Colour = (typeof COLOURS)[number];
export type ByColour<T> = Record<Colour, T>;

export type { Problem };

/** `error` is in words. Where the core refused, `problem` is what those were made from. */
export type Attempt<T, P = Problem> =
  { value: T; error?: undefined; problem?: undefined } | { value?: undefined; error: string; problem?: P };

export interface Placement {
  kind: Kind;
  /** In move notation. */
  move: string;
  cells: Cell[];
}

export interface Piece extends Placement {
  owner: Colour | 'neutral';
}

export interface Stock {
  kind: Kind;
  copies: number;
  fits: boolean;
}

/** Names a position in questions to the core. */
export interface PositionKey {
  rules: string;
  text: string;
}

export interface Position {
  key: PositionKey;
  toMove: Colour | null;
  cathedralDue: boolean;
  declaredCaptures: boolean;
  /** How many more buildings follow the mover’s next one in the same turn. */
  headStartLeft: number;
  /** The mover has built, and builds again because of a head start. */
  inHeadStart: boolean;
  /** Nothing is left to contest. */
  settled: boolean;
  pieces: Piece[];
  /** The squares of the pieces that were left standing under declared captures. */
  spared: Cell[];
  territory: ByColour<Cell[]>;
  supply: ByColour<Stock[]>;
  score: ByColour<number>;
}

export type Verdict =
  | 'claimed'
  | 'captured'
  | 'two-foreign'
  | 'left-standing'
  | 'on-edge'
  | 'largest'
  | 'own-island'
  | 'untouched'
  | 'first-turn';

/** Ground that one player's buildings close off, and what becomes of it. */
export interface Area {
  verdict: Verdict;
  colour: Colour;
  cells: Cell[];
  /** In squares, with those that a capture clears. */
  size: number;
  foreign: Piece[];
}

export interface Outcome {
  mover: Colour;
  /** The move, and after a slash any pieces left standing. */
  turn: string;
  built: Piece;
  gained: Cell[];
  captured: Piece[];
  areas: Area[];
  skipped: Colour | null;
  /** The mover goes again because of a head start. */
  buildsAgain: boolean;
}

export interface Loss {
  ending: 'resigned' | 'time' | 'forfeit';
  winner: Colour;
}

/** The end of a match that was not played out. */
export type EarlyResult = Loss | { ending: 'agreed'; winner: null };

/** Who won a match, and how it ended. A draw has no winner. */
export type Result = EarlyResult | { ending: 'score'; winner: Colour | null; margin: number };

export interface MatchRecord {
  rules: string;
  /** A position string, from which the first round goes on. With no second round here, that is the whole match. */
  start?: string | null;
  /** Who builds first in round 1, if not Dark. */
  first?: Colour;
  /** The turns of each round begun so far. */
  rounds: string[][];
  earlyResult: EarlyResult | null;
}

export interface Match {
  phase: 'playing' | 'round-over' | 'match-over';
  position: Position;
  /** Of the current round. */
  turns: Outcome[];
  rounds: { over: boolean; score: ByColour<number> }[];
  roundCount: number;
  nextFirstMover: Colour;
  /** Points from the rounds that have ended, less the bonus. */
  total: ByColour<number>;
  bonus: ByColour<number>;
  /** In the last round, how far the mover is ahead from the earlier ones and any bonus. */
  lead: number | null;
  /** The same as hints and reviews ask it, for which a set-up round stands alone. */
  reviewLead: number | null;
  /** Null until the match is over. */
  result: Result | null;
}

export interface Catalogue {
  /** By kind: the piece after 0 to 3 clockwise quarter turns. */
  shapes: ByColour<Record<Kind, Cell[][]>>;
  options: { [Name in OptionName]: { name: Name; values: OptionValues[Name][] } }[OptionName][];
  presets: Preset[];
  mostRounds: number;
  maxHeadStart: number;
  maxBonus: number;
  /** A rating is on Elo’s scale. */
  levels: { level: Level; rating: number; book: boolean }[];
  defaultLevel: Level;
  /** The search behind hints and reviews. Its seed and work are fixed, so it answers alike on any device and any day. */
  review: Required<Pick<Search, 'level' | 'seed' | 'playouts' | 'lines'>>;
}

export interface RuleValues extends OptionValues {
  rounds: string;
}

export interface Handicap {
  colour: Colour;
  amount: number;
}

export interface Handicaps {
  /** Buildings added to that player’s first turn of each round. */
  headStart: Handicap | null;
  /** Points off that player’s total. */
  bonus: Handicap | null;
}

/** The next match of two people, from one’s side. */
export interface Pairing {
  rules: string;
  colour: Colour;
  /** Their matches that were played out, oldest first. A margin includes any bonus, and is negative for a loss. */
  results: { rules: string; colour: Colour; margin: number }[];
}

export interface FairTerms extends Handicaps {
  /** With those handicaps. */
  rules: string;
  /** How many points a match that person would be ahead with none. */
  gap: number;
}

export interface RuleSet extends Handicaps {
  /** The nearest preset and its changes. */
  text: string;
  values: RuleValues;
}

/** Two squares of one area that meet only at a corner. */
export interface Corner {
  inside: Cell;
  outside: Cell;
}

export type Cause =
  | 'not-walled-off'
  | 'two-foreign'
  | 'left-standing'
  | 'on-edge'
  | 'largest'
  | 'own-island'
  | 'untouched'
  | 'pending'
  | 'no-move'
  | 'corner'
  | 'cathedral-leaks'
  | 'gap'
  | 'enclosed'
  | 'enclosed-by-wall'
  | 'captured'
  | 'neutral'
  | 'spared'
  | 'threatened'
  | 'safe'
  | 'protected-by';

/** src/rules/answer.hpp says which facts go with each cause. */
export interface Reason {
  cause: Cause;
  colour: Colour;
  count: number;
  cells: Cell[];
  pieces: Piece[];
}

/** Whose a square is, and why. With no piece and no owner it is open ground. */
export interface Answer {
  square: Cell;
  piece: Piece | null;
  /** Of its territory. */
  owner: Colour | null;
  /** On open ground there is one for each player, first for the one who is nearer to enclosing it. */
  reasons: Reason[];
  /** The piece or the ground that the first reason is about. */
  ground: Cell[];
  /** Squares on which a building would close that ground, or capture that piece. */
  gap: Cell[];
  corners: Corner[];
  /** The pieces that the first reason names. */
  pieces: Piece[];
}

/** A piece that one building could capture, whoever is to move. */
export interface Threat {
  piece: Piece;
  by: Colour;
  move: string;
}

/** Pieces as they lie on a table, which need not be a possible position. */
export interface Arrangement {
  rules: string;
  /** Each is an owner and a move, as in `dark:a9,b9,b10`. */
  pieces: string[];
  mover: Colour;
}

/** Why no round can have come to an arrangement, and what would mend it. */
export interface Objection {
  flaw:
    | 'cathedral-unwanted'
    | 'cathedral-off-centre'
    | 'cathedral-early'
    | 'cathedral-missing'
    | 'cathedral-not-capturable'
    | 'stands-captured'
    | 'wrong-mover';
  /** The piece that can't be there. */
  piece: Piece | null;
  /** Who has captured it, or whose turn it must be. */
  colour: Colour;
  /** Where it must stand instead. */
  cells: Cell[];
}

export interface Capture {
  piece: Piece;
  by: Colour;
}

export interface Arranged {
  /** With an objection it is only for looking at. */
  position: Position;
  objection: Objection | null;
  /** The pieces that stand captured, and the position once they are taken off. */
  captures: Capture[];
  afterCaptures: Position;
}
