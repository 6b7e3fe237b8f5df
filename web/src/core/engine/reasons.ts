/** Why a move is bad or good. src/engine/reasons/reason.hpp says which facts go with each motif. */
import type { Cell } from '../../lib/cells';
import type { Kind } from '../names';
import type { Piece } from '../types';

export type Motif =
  | 'capture-allowed'
  | 'claim-allowed'
  | 'leak'
  | 'corner-leak'
  | 'ground-lost'
  | 'no-place'
  | 'room-left'
  | 'own-territory'
  | 'too-small'
  | 'poor-packing'
  | 'capture-missed'
  | 'claim-missed'
  | 'unclear'
  | 'captures'
  | 'claims'
  | 'shuts-out'
  | 'last-places'
  | 'largest'
  | 'contests'
  | 'packs'
  | 'stops-capture'
  | 'stops-claim'
  | 'threatens-capture'
  | 'threatens-claim'
  | 'quiet'
  | 'piece-in-danger'
  | 'ground-in-danger'
  | 'find-capture'
  | 'find-claim'
  | 'find-place'
  | 'find-site';

export interface MoveReason {
  motif: Motif;
  building: Piece | null;
  /** The turn of the line that it is built in, from 0. */
  step: number;
  captured: Piece[];
  ground: Cell[];
  kind: Kind | null;
  count: number;
  countIfBetter: number;
  /** Two squares that touch only there. */
  corner: Cell[];
}

export type LineName = 'played' | 'better';

/** A mistake beside the better move. Both lines start with their move and run to the round's end. */
export interface Comparison extends Record<LineName, string[]> {
  reason: MoveReason;
  /** The line in which the reason comes about. */
  shownBy: LineName;
  /** The squares that change hands: those that the played line loses for the mover, and those that it wins. */
  lost: Cell[];
  won: Cell[];
}

export interface Merits {
  /** One or two, the weightier first. */
  merits: MoveReason[];
  /** Points towards the move without giving it away. */
  nudge: MoveReason;
}
