import type { Scene } from '../../board/scene';
import type { Answer, Colour, MoveReason, Placement, Position, Suggestion } from '../../core/types';
import { covers, type Cell } from '../../lib/cells';
import type { Table } from '../table.svelte';
import { reasonMarks, type Sides } from './reasons';

/** A move that the screen outlines as the better one. */
export interface Suggested {
  position: Position;
  candidate: Suggestion & Placement;
  you: Colour | null;
}

/** What speaks for it. */
export interface Advocacy extends Sides {
  move: Placement;
  merits: MoveReason[];
}

/** The questions "Whose is this square, and why?" and "Why that move?", and the core's answers. */
export class Why {
  /** The question follows the pointer or the cursor, and outlasts moves. */
  following = $state(false);
  square = $state.raw<Cell | null>(null);
  /** A screen that suggests moves sets this as it starts. */
  suggested: () => Suggested | undefined = () => undefined;
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  // During a declaration an answer would point the capture out.
  readonly answer: Answer | null = $derived.by(() => {
    return this.square && !this.#table.declaration && !this.advocacy ? this.#table.inquire(this.square) : null;
  });

  /** The suggested move is the subject until a square outside it is asked about. */
  readonly advocacy: Advocacy | null = $derived.by(() => {
    const suggested = this.isOpen && !this.#table.declaration && this.suggested();
    if (!suggested || (this.square && !covers(suggested.candidate.cells, this.square))) return null;
    const { position, candidate, you } = suggested;
    const merits = this.#table.core.bridge.explainSuggestion(position.key, candidate).value?.merits;
    return merits && position.toMove ? { move: candidate, mover: position.toMove, you, merits } : null;
  });

  get marks(): Partial<Scene> {
    const { advocacy } = this;
    const first = advocacy?.merits[0];
    return first ? { ...reasonMarks(first, advocacy.mover, this.#table.shown), suggestion: advocacy.move.cells } : {};
  }

  get isOpen(): boolean {
    return this.following || this.square !== null;
  }

  ask(square: Cell): void {
    this.square = square;
  }

  follow(): void {
    this.following = true;
  }

  close(): void {
    this.following = false;
    this.square = null;
  }
}
