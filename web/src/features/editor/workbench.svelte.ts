import { sure, type Core } from '../../core/core';
import type { Kind } from '../../core/names';
import type { Answer, Arrangement, Attempt, Colour, Outcome, Piece, Position } from '../../core/types';
import { cellsOf, covers, shapeKey, squareName, type Cell } from '../../lib/cells';
import { freshRound } from '../../model/links/parameters';
import { Table } from '../../table/table.svelte';
import { arrange, arrangementOf, draftOf, pieceText, type Draft } from '../../model/draft';

const UNDO_STEPS = 200;
const NO_TURNS: readonly Outcome[] = [];

/**
 * Every piece that is off the board can be picked up from either side, whoever is to move. A captured piece stays where
 * it was set down, in its captor's territory.
 */
function shownOn({ position, afterCaptures: { territory } }: Draft): Position {
  const cathedral = {
    kind: 'cathedral' as const,
    copies: position.pieces.some(({ owner }) => owner === 'neutral') ? 0 : 1,
  };
  const box = (colour: Colour) =>
    [...position.supply[colour].filter(({ kind }) => kind !== 'cathedral'), cathedral].map((stock) => ({
      ...stock,
      fits: stock.copies > 0,
    }));
  return { ...position, territory, cathedralDue: false, supply: { dark: box('dark'), light: box('light') } };
}

/** A table on which pieces are set down in any order, with no turns. */
export class Workbench extends Table {
  /** The colour of what is in hand, or will be. */
  side = $state<Colour>('dark');
  /** A piece that is being moved. It stays in the draft until it is set down or removed. */
  lifted = $state.raw<Piece | null>(null);
  #draft: Draft;
  #earlier = $state.raw<readonly Draft[]>([]);

  readonly #standing = $derived.by(() =>
    shownOn(this.lifted ? sure(arrange(this.core, this.#without(this.lifted))) : this.#draft),
  );

  constructor(core: Core, draft: Draft) {
    super(core);
    this.#draft = $state.raw(draft);
  }

  get draft(): Draft {
    return this.#draft;
  }

  get position(): Position {
    return this.#standing;
  }

  get turns(): readonly Outcome[] {
    return NO_TURNS;
  }

  get person(): Colour {
    return this.side;
  }

  override get mover(): Colour {
    return this.side;
  }

  override get spokenMover(): Colour | null {
    return this.position.toMove;
  }

  get previews(): boolean {
    return true;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  override opensSupply(): boolean {
    return true;
  }

  override placesFor(kind: Kind): Cell[][] {
    return sure(this.core.bridge.vacancies(this.position.key, this.side, kind)).map(cellsOf);
  }

  override preview(move: string): Attempt<Outcome> {
    const { value, error } = arrange(this.core, this.#with(move));
    if (!value) return { error };
    const { pieces, territory } = shownOn(value);
    const built = pieces.find((piece) => piece.move === move);
    if (!built) throw new Error(`No piece came to stand on ${move}.`);
    const gained = territory[this.side].filter((cell) => !covers(this.position.territory[this.side], cell));
    return {
      value: {
        mover: this.side,
        turn: move,
        built,
        gained,
        captured: [],
        areas: [],
        skipped: null,
        buildsAgain: false,
      },
    };
  }

  override inquire(cell: Cell): Answer {
    if (this.#draft.captures.length === 0) return super.inquire(cell);
    return sure(this.core.bridge.inquireArranged(arrangementOf(this.#draft), squareName(cell)));
  }

  takeCapturedOff(): void {
    const { captures, afterCaptures } = this.#draft;
    this.#commit(
      draftOf(this.core, afterCaptures),
      captures.map(({ piece }) => piece),
    );
  }

  pieceOn(cell: Cell): Piece | undefined {
    return this.position.pieces.find(({ cells }) => covers(cells, cell));
  }

  remove(piece: Piece): void {
    this.#rearrange(this.#without(piece), [piece]);
  }

  change(changes: Partial<Arrangement>): void {
    this.#rearrange({ ...arrangementOf(this.#draft), ...changes });
  }

  /** A board that is still as a round starts stays so. */
  changeRules(rules: string): void {
    const { position, rules: before } = this.#draft;
    if (position.key.text === freshRound(this.core, before).key.text) this.clear(rules);
    else this.change({ rules });
  }

  clear(rules = this.#draft.rules): void {
    this.#commit(draftOf(this.core, freshRound(this.core, rules)));
  }

  /** Returns the reason if the position string is refused, and then nothing changes. */
  paste(text: string): string | null {
    const { value, error } = this.core.bridge.viewPosition({ rules: this.#draft.rules, text });
    if (value) this.#commit(draftOf(this.core, value));
    return error ?? null;
  }

  undo(): void {
    this.#draft = this.#earlier.at(-1) ?? this.#draft;
    this.#earlier = this.#earlier.slice(0, -1);
    this.changed();
  }

  protected get declaring(): null {
    return null;
  }

  protected declare(): never {
    throw new Error('Nothing is captured in the editor.');
  }

  protected finish({ turn }: Outcome): void {
    if (turn === this.lifted?.move) this.changed();
    else this.#rearrange(this.#with(turn));
  }

  #without(piece: Piece | null): Arrangement {
    const pieces = this.#draft.position.pieces.filter(({ move }) => move !== piece?.move);
    return { ...arrangementOf(this.#draft), pieces: pieces.map(pieceText) };
  }

  #with(move: string): Arrangement {
    const rest = this.#without(this.lifted);
    const isCathedral = this.core.catalogue.shapes.dark.cathedral.map(shapeKey).includes(shapeKey(cellsOf(move)));
    return { ...rest, pieces: [...rest.pieces, pieceText({ owner: isCathedral ? 'neutral' : this.side, move })] };
  }

  #rearrange(arrangement: Arrangement, leaving: Piece[] = []): void {
    this.#commit(sure(arrange(this.core, arrangement)), leaving);
  }

  #commit(draft: Draft, leaving: Piece[] = []): void {
    this.#earlier = [...this.#earlier, this.#draft].slice(-UNDO_STEPS);
    this.#draft = draft;
    this.changed(leaving);
  }
}
