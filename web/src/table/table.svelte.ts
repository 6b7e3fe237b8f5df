import type { Kind } from '../core/names';
import { t } from '../lib/messages/messages.svelte';
import { areaInWords } from '../core/rulings';
import { sure, type Core } from '../core/core';
import type { Answer, Colour, Outcome, Piece, Position } from '../core/types';
import { cellsOf, covers, squareName, type Cell } from '../lib/cells';

/** Under declared captures: a building that stands while its turn goes on, and the pieces taken so far. */
export interface Declaring {
  move: string;
  taken: string[];
}

export interface Declaration {
  /** What the turn does if it ends now. */
  outcome: Outcome;
  /** The pieces that could still be taken. */
  untaken: Piece[];
}

/** A position on which a person may build: a match, a lesson, a puzzle or an analysis. Every ruling is the core's. */
export abstract class Table {
  readonly core: Core;
  /** What the latest change took off the board. */
  justCaptured = $state.raw<Piece[]>([]);
  readonly declaration: Declaration | null = $derived.by(() => this.#declare());
  /** The position to draw, which during a declaration already holds the new building. */
  readonly shown: Position = $derived.by(() => this.#show());
  readonly #listeners: (() => void)[] = [];

  constructor(core: Core) {
    this.core = core;
  }

  abstract get position(): Position;
  /** Those that led to the position, as far as they are known. */
  abstract get turns(): readonly Outcome[];
  /** The mover, when the table is waiting for a person. */
  abstract get person(): Colour | null;
  /** Whether claims and captures are pointed out before they happen. */
  abstract get previews(): boolean;
  protected abstract get declaring(): Declaring | null;
  protected abstract declare(declaring: Declaring, captured: Piece[]): void;
  /** A person has finished a turn. `captured` is what has yet to be seen leaving. */
  protected abstract finish(outcome: Outcome, captured: Piece[]): void;

  get mover(): Colour | null {
    return this.position.toMove;
  }

  /** The position in words has this as its side to move. */
  get spokenMover(): Colour | null {
    return this.mover;
  }

  get canPlace(): boolean {
    return this.person !== null && !this.declaration;
  }

  /** The kinds that the person may pick up, or null for all that the rules allow. */
  get offered(): readonly string[] | null {
    return null;
  }

  /** Whether a skipped turn or a capture is worth announcing. */
  get announces(): boolean {
    return true;
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Whether a piece can be picked from that colour's supply. */
  opensSupply(colour: Colour): boolean {
    return this.canPlace && this.person === colour;
  }

  /** Every place where the person can put that kind. */
  placesFor(kind: Kind): Cell[][] {
    return sure(this.core.bridge.placements(this.position.key, kind)).map(cellsOf);
  }

  preview(move: string) {
    return this.core.bridge.previewTurn(this.position.key, move);
  }

  inquire(cell: Cell): Answer {
    return sure(this.core.bridge.inquire(this.position.key, squareName(cell)));
  }

  /** Plays a person's legal move, or begins its declaration. */
  place(move: string): void {
    if (!this.canPlace) return;
    const outcome = sure(this.preview(move));
    // Without previews every turn must be ended by hand, or the very question would give a capture away.
    const mayCapture = this.previews ? outcome.captured.length > 0 : !this.position.cathedralDue;
    if (this.position.declaredCaptures && mayCapture) this.declare({ move: outcome.built.move, taken: [] }, []);
    else this.finish(outcome, outcome.captured);
  }

  /** Takes the piece on that square during a declaration. Returns the reason if it can't be taken. */
  take(cell: Cell): string | null {
    const { declaring } = this;
    if (!declaring || !this.declaration) return null;
    const piece = this.declaration.untaken.find(({ cells }) => covers(cells, cell));
    if (piece) {
      this.declare({ ...declaring, taken: [...declaring.taken, piece.move] }, [piece]);
      return null;
    }
    const standing = this.shown.pieces.find(({ cells }) => covers(cells, cell));
    if (!standing) return t('table.noPieceOn', { square: squareName(cell) });
    if (standing.owner === this.mover) return t('table.yourOwn');
    const area = sure(this.core.bridge.areaAt(this.position.key, declaring.move, squareName(cell)));
    return `${t('table.cannotTake', { piece: standing })} ${area ? areaInWords(area) : ''}`.trim();
  }

  endTurn(): void {
    if (this.declaration) this.finish(this.declaration.outcome, []);
  }

  protected changed(captured: Piece[] = []): void {
    this.justCaptured = captured;
    for (const listener of this.#listeners) listener();
  }

  #declare(): Declaration | null {
    const { declaring } = this;
    if (!declaring) return null;
    const untaken = sure(this.preview(declaring.move)).captured.filter(({ move }) => !declaring.taken.includes(move));
    const leftStanding = untaken.map(({ move }) => move).join(',');
    const outcome = sure(this.preview(leftStanding ? `${declaring.move}/${leftStanding}` : declaring.move));
    return { outcome, untaken };
  }

  #show(): Position {
    const { position } = this;
    if (!this.declaration) return position;
    const after = sure(this.core.bridge.positionAfter(position.key, this.declaration.outcome.turn));
    // Nothing is left standing until the turn ends, and marking it early would point the capture out.
    return { ...after, spared: position.spared };
  }
}
