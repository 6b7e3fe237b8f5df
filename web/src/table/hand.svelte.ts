import { shapeOf } from '../core/core';
import type { Kind } from '../core/names';
import type { Placement } from '../core/types';
import { BOARD_SIZE, clamp, extentOf, laidAt, nameSquares, pivotOf, shapeKey, type Cell } from '../lib/cells';
import type { Table } from './table.svelte';

const QUARTERS = [0, 1, 2, 3];

/** The piece that a person has picked up, how it is turned, and the square that it is over. */
export class Hand {
  kind = $state<Kind | null>(null);
  cursor = $state.raw<Cell>({ x: 4, y: 4 });
  /** Someone chose where the piece lies. One that was only picked up lies wherever there was room. */
  aimed = $state(false);
  #quarterTurns = $state(0);

  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  readonly shape = $derived.by(() => this.#turned(this.#quarterTurns));
  readonly cells = $derived(this.shape && laidAt(this.shape, this.cursor));
  /** What placing it here would do, or why it can't go here. */
  readonly preview = $derived.by(() => this.cells && this.#table.preview(nameSquares(this.cells)));

  /** Picks a piece up over the nearest place where it fits, turned only if it must be. */
  pick(kind: Kind): void {
    this.kind = kind;
    this.#quarterTurns = 0;
    const unturned = this.shape && shapeKey(this.shape);
    const effort = (cells: Cell[]) => {
      const { x, y } = pivotOf(cells);
      return Math.hypot(x - this.cursor.x, y - this.cursor.y) + (shapeKey(cells) === unturned ? 0 : 2 * BOARD_SIZE);
    };
    const places = this.#table.placesFor(kind);
    const [nearest] = places.map((cells) => ({ cells, effort: effort(cells) })).sort((a, b) => a.effort - b.effort);
    if (nearest) this.hold({ kind, cells: nearest.cells });
    this.aimed = false;
  }

  /** Picks a piece up exactly over those squares. */
  hold({ kind, cells }: Pick<Placement, 'kind' | 'cells'>): void {
    this.kind = kind;
    this.aimed = true;
    this.#quarterTurns = QUARTERS.find((turns) => shapeKey(this.#turned(turns) ?? cells) === shapeKey(cells)) ?? 0;
    if (!this.shape) return;
    const pivot = pivotOf(this.shape);
    const from = extentOf(this.shape);
    const to = extentOf(cells);
    this.cursor = { x: pivot.x + to.left - from.left, y: pivot.y + to.top - from.top };
  }

  /** Steps through every place where the held piece fits, in reading order. */
  nextPlace(step: 1 | -1): void {
    const { kind, cells } = this;
    if (!kind || !cells) return;
    const rank = (place: readonly Cell[]) =>
      place
        .map(({ x, y }) => `${y}${x}`)
        .sort()
        .join('');
    const places = this.#table.placesFor(kind).sort((a, b) => step * rank(a).localeCompare(rank(b)));
    const next = places.find((place) => step * rank(place).localeCompare(rank(cells)) > 0) ?? places[0];
    if (next) this.hold({ kind, cells: next });
  }

  putBack(): void {
    this.kind = null;
  }

  turn(quarters: 1 | -1): void {
    this.#quarterTurns = (this.#quarterTurns + quarters + 4) % 4;
  }

  aim({ x, y }: Cell): void {
    const cell = { x: clamp(x, 0, BOARD_SIZE - 1), y: clamp(y, 0, BOARD_SIZE - 1) };
    this.aimed = true;
    if (cell.x !== this.cursor.x || cell.y !== this.cursor.y) this.cursor = cell;
  }

  /** Steps from where the piece really lies, which near the wall may not be the cursor. */
  nudge(dx: number, dy: number): void {
    const from = this.cells ? pivotOf(this.cells) : this.cursor;
    this.aim({ x: from.x + dx, y: from.y + dy });
  }

  #turned(quarterTurns: number): Cell[] | null {
    const { core, person } = this.#table;
    return this.kind && person ? shapeOf(core, person, this.kind, quarterTurns) : null;
  }
}
