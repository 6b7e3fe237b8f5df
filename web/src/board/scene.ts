/** All that a board needs in order to draw itself. It holds no rules: every list is already decided. */
import type { Kind } from '../core/names';
import type { Cell } from '../lib/cells';

export type Side = 'dark' | 'light';

export interface Figure {
  kind: Kind;
  owner: Side | 'neutral';
  cells: readonly Cell[];
}

/** The marks that answer "Why?". */
export interface Explanation {
  /** The ground or the piece in question. */
  ground: readonly Cell[];
  /** Where a building would close it in. */
  gap: readonly Cell[];
  /** It leaks from `inside` to `outside`, which meet at a corner. */
  corners: readonly { inside: Cell; outside: Cell }[];
  /** The pieces that keep it open or safe. */
  pieces: readonly Figure[];
}

export interface Scene {
  pieces: readonly Figure[];
  territory: Record<Side, readonly Cell[]>;
  lastBuilt?: Figure;
  /** Pieces that were left standing, and can no longer be captured. */
  shielded?: readonly Figure[];
  /** Pieces that have just been captured, to be lifted off the board. */
  leaving?: readonly Figure[];
  ghost?: Figure & { legal: boolean };
  /** What the ghost would claim. */
  claim?: { side: Side; cells: readonly Cell[] };
  /** Pieces that can be captured. */
  targets?: readonly Figure[];
  /** Pieces that the coach warns of. */
  endangered?: readonly Figure[];
  explanation?: Explanation;
  /** The better move. Its blue means "better" wherever it is used. */
  suggestion?: readonly Cell[];
  mistake?: readonly Cell[];
  /** The squares that this line wins or loses, compared with another. */
  stakes?: { won: readonly Cell[]; lost: readonly Cell[] };
  /** Who will likely own each square, with a certainty from 0 to 1. */
  forecast?: readonly { cell: Cell; side: Side; certainty: number }[];
  cursor?: Cell;
}
