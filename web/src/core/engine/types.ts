/** What the engine and its book are asked, and what they answer. */
import type { Cell } from '../../lib/cells';
import type { Colour, Piece, Placement, PositionKey } from '../types';

export interface Search {
  position: PositionKey;
  level: number;
  seed: number;
  lead: number | null;
  /** In place of the level’s own. */
  playouts?: number;
  /** Ends the search before the level's work is done. */
  milliseconds?: number;
  /** How many candidates an analysis reports. */
  lines?: number;
  /** The opening book’s file, for a level that plays from it. */
  book?: Uint8Array;
}

/** Every figure is from the mover's side. */
export interface LineStep extends Placement {
  mover: Colour;
  /** The cells of pieces that it could capture and had better leave standing. */
  spared: Cell[];
}

export interface Candidate extends LineStep {
  margin: number;
  winChance: number;
  /** Its margin is exact, though another move’s may be higher. */
  proven: boolean;
  /** Starts with the move itself. */
  line: LineStep[];
}

export interface Analysis {
  candidates: Candidate[];
  /** No move beats the first, so its margin is the position’s exact value. */
  solved: boolean;
  /** From 1, sure to end as Dark's, to -1, sure to end as Light's. */
  ownership: { cell: Cell; towardsDark: number }[];
  playouts: number;
}

/** As much of a candidate as its grade and its reasons need. */
export interface Suggestion extends Pick<Candidate, 'move' | 'margin' | 'proven'> {
  line: Pick<LineStep, 'move'>[];
}

/** The same of an analysis. Only the first candidate's line is read. */
export interface Appraisal extends Pick<Analysis, 'solved'> {
  candidates: Suggestion[];
}

export interface Evaluation {
  /** How far Dark should end the round ahead. */
  margin: number;
  proven: boolean;
}

export type Grade = 'best' | 'good' | 'slip' | 'mistake' | 'blunder';

export interface Judgement {
  grade: Grade;
  best: Placement;
  /** In points of the round's final margin, to a tenth. */
  loss: number;
  proven: boolean;
}

/** The first mover's margin over rounds of self-play. */
export interface Measure {
  margin: number;
  /** Half the 95% interval. */
  error: number | null;
}

export interface Findings {
  /** The cathedral's places, the fairest first, each with the first mover's margin by search. */
  placements: { piece: Piece; searched: number; played: Measure }[];
  /** These two are from the strongest self-play. */
  standard: Measure;
  balanced: Measure;
}

export interface BookReply {
  move: string;
  /** For the mover. */
  margin: number;
  /** How often the engine chose it with no book and little search. */
  share: number;
  goesOn: boolean;
}
