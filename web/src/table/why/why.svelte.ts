import type { Answer } from '../../core/types';
import type { Cell } from '../../lib/cells';
import type { Table } from '../table.svelte';

/** The question "Whose is this square, and why?", and the core's answer. */
export class Why {
  /** The question follows the pointer or the cursor, and outlasts moves. */
  following = $state(false);
  square = $state.raw<Cell | null>(null);
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  // During a declaration an answer would point the capture out.
  readonly answer: Answer | null = $derived.by(() => {
    return this.square && !this.#table.declaration ? this.#table.inquire(this.square) : null;
  });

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
