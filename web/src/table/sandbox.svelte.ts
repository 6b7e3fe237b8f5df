import type { Core } from '../core/core';
import type { Kind } from '../core/names';
import { stepFrom, type Step } from '../core/step';
import { COLOURS, type Colour, type Outcome, type Piece, type Position } from '../core/types';
import { Table, type Declaring } from './table.svelte';

/** A table with no match behind it: any position, and the turns played since. */
export class Sandbox extends Table {
  /** The colours that a person moves. With none, the board can only be looked at. */
  people = $state.raw<readonly Colour[]>(COLOURS);
  /** Limits the kinds that can be picked up. */
  kinds = $state.raw<readonly Kind[] | null>(null);
  readonly previews = true;
  /** Called when a person's turn is on the board. */
  onturn: (outcome: Outcome, before: Position) => void = () => {};

  #start: Position;
  #steps = $state.raw<readonly Step[]>([]);
  #declaring = $state.raw<Declaring | null>(null);
  readonly #turns = $derived(this.#steps.map(({ outcome }) => outcome));

  constructor(core: Core, start: Position) {
    super(core);
    this.#start = $state.raw(start);
  }

  get position(): Position {
    return this.#steps.at(-1)?.after ?? this.#start;
  }

  get turns(): readonly Outcome[] {
    return this.#turns;
  }

  get person(): Colour | null {
    return this.mover && this.people.includes(this.mover) ? this.mover : null;
  }

  override get offered(): readonly string[] | null {
    return this.kinds;
  }

  /** Jumps to the end of those steps. */
  show(start: Position, steps: readonly Step[] = []): void {
    this.#start = start;
    this.#set(steps);
  }

  /** Plays a legal turn for whoever is to move, without calling `onturn`. */
  play(turn: string): void {
    const step = stepFrom(this.core, this.position, turn);
    this.#set([...this.#steps, step], step.outcome.captured);
  }

  undo(): void {
    this.#set(this.#declaring ? this.#steps : this.#steps.slice(0, -1));
  }

  protected get declaring(): Declaring | null {
    return this.#declaring;
  }

  protected declare(declaring: Declaring, captured: Piece[]): void {
    this.#declaring = declaring;
    this.changed(captured);
  }

  protected finish(outcome: Outcome, captured: Piece[]): void {
    const before = this.position;
    this.#set([...this.#steps, stepFrom(this.core, before, outcome.turn)], captured);
    this.onturn(outcome, before);
  }

  #set(steps: readonly Step[], captured: Piece[] = []): void {
    this.#steps = steps;
    this.#declaring = null;
    this.changed(captured);
  }
}
