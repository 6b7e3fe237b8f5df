import { untrack } from 'svelte';
import { t } from '../lib/messages/messages.svelte';
import type { Kind } from '../core/names';
import type { Colour } from '../core/types';
import { covers, type Cell } from '../lib/cells';
import { Why } from './why/why.svelte';
import { Hand } from './hand.svelte';
import type { Table } from './table.svelte';

/** Everything that a player can do, in squares and pieces. It knows nothing of pixels or of how the board is drawn. */
export class Controller<T extends Table = Table> {
  readonly table: T;
  readonly hand: Hand;
  readonly why: Why;
  /** Why the last attempt came to nothing. It is a new object each time, so a repeat can be shown again. */
  complaint = $state.raw<{ text: string } | null>(null);
  /** How often the table has changed. */
  changes = $state(0);

  constructor(table: T) {
    this.table = table;
    this.hand = new Hand(table);
    this.why = new Why(table);
    table.onChange(() => {
      this.changes = untrack(() => this.changes) + 1;
      this.putBack();
      if (!this.why.following) this.why.close();
      this.#offerCathedral();
    });
    this.#offerCathedral();
  }

  get core() {
    return this.table.core;
  }

  /** The kinds that the person to move can place somewhere. */
  get playableKinds(): Kind[] {
    const { person, canPlace, position, offered } = this.table;
    if (!person || !canPlace) return [];
    if (position.cathedralDue) return ['cathedral'];
    const fitting = position.supply[person].filter(({ fits }) => fits).map(({ kind }) => kind);
    return offered ? fitting.filter((kind) => offered.includes(kind)) : fitting;
  }

  /** The building that a hint names, to be marked in the supply. */
  get hintedKind(): Kind | null {
    return null;
  }

  /** For an editor: a hand goes to that supply, or a drag begins on that square with nothing held. */
  reachInto?(colour: Colour): void;
  grab?(cell: Cell): void;

  pick(kind: Kind): void {
    const { canPlace, position, offered } = this.table;
    if (!canPlace) return;
    this.complaint = null;
    this.why.close();
    if (this.playableKinds.includes(kind)) this.hand.pick(kind);
    else if (position.cathedralDue) this.#complain(t('table.cathedralFirst'));
    else if (offered && !offered.includes(kind)) this.#complain(t('table.notOnOffer', { kind }));
    else this.#complain(t('table.noRoom', { kind }));
  }

  pickNeighbour(step: 1 | -1): void {
    const kinds = this.playableKinds;
    const held = this.hand.kind === null ? Math.min(0, -step) : kinds.indexOf(this.hand.kind);
    const kind = kinds.at((held + step) % kinds.length);
    if (kind) this.pick(kind);
  }

  /** Picks a piece up exactly over those squares. */
  hold(placement: Parameters<Hand['hold']>[0]): void {
    this.complaint = null;
    this.why.close();
    this.hand.hold(placement);
  }

  putBack(): void {
    this.complaint = null;
    this.hand.putBack();
  }

  /** Undoes the latest thing that was opened or picked up. */
  cancel(): void {
    if (this.why.isOpen) this.why.close();
    else this.putBack();
  }

  turn(quarters: 1 | -1): void {
    this.complaint = null;
    this.hand.turn(quarters);
  }

  aim(cell: Cell): void {
    const before = this.hand.cursor;
    this.hand.aim(cell);
    if (this.hand.cursor !== before) this.#moved();
  }

  nudge(dx: number, dy: number): void {
    this.hand.nudge(dx, dy);
    this.#moved();
  }

  /** Moves the held piece to the next or the previous place where it fits. */
  nextPlace(step: 1 | -1): void {
    if (this.hand.kind === null) this.pickNeighbour(1);
    else this.hand.nextPlace(step);
    this.complaint = null;
  }

  /** Acts where the cursor is: places the held piece, takes a piece during a declaration, or else asks why. */
  confirm(): void {
    const { preview, cursor } = this.hand;
    if (this.table.declaration) this.#complain(this.table.take(cursor));
    else if (preview?.value) this.table.place(preview.value.turn);
    else if (preview) this.#complain(t('table.notHere', { reason: preview.error }));
    else if (this.#cathedralIsDue() && !this.why.isOpen) this.pick('cathedral');
    else this.why.ask(cursor);
  }

  /** A press with no pointing before it, by a finger or a screen reader: one aims the piece, and one on it builds. */
  tap(cell: Cell): void {
    const { cells, aimed } = this.hand;
    const onPiece = cells !== null && aimed && covers(cells, cell);
    if (!onPiece) this.aim(cell);
    if (onPiece || !cells) this.confirm();
  }

  toggleWhy(): void {
    if (this.why.isOpen) return this.why.close();
    if (this.table.declaration) return;
    this.putBack();
    this.why.follow();
  }

  #moved(): void {
    this.complaint = null;
    if (this.why.following) this.why.ask(this.hand.cursor);
  }

  /** It is the only piece that can be placed, so nobody need pick it up. */
  #offerCathedral(): void {
    if (this.#cathedralIsDue()) this.pick('cathedral');
  }

  #cathedralIsDue(): boolean {
    return this.table.position.cathedralDue && this.playableKinds.includes('cathedral');
  }

  #complain(text: string | null): void {
    this.complaint = text === null ? null : { text };
  }
}
