import type { Kind } from '../../core/names';
import type { Colour } from '../../core/types';
import type { Cell } from '../../lib/cells';
import { Controller } from '../../table/controller.svelte';
import type { Workbench } from './workbench.svelte';

/** The editor's controller, which can also lift and remove what stands on the board. */
export class EditorController extends Controller<Workbench> {
  override reachInto(colour: Colour): void {
    if (colour === this.table.side) return;
    this.putBack();
    this.table.side = colour;
  }

  override grab(cell: Cell): void {
    const piece = this.why.following ? undefined : this.table.pieceOn(cell);
    if (!piece) return;
    if (piece.owner !== 'neutral') this.table.side = piece.owner;
    this.table.lifted = piece;
    this.hold(piece);
  }

  override pick(kind: Kind): void {
    if (kind === this.table.lifted?.kind) return;
    this.table.lifted = null;
    super.pick(kind);
  }

  /** A lifted piece goes back to where it stood. */
  override putBack(): void {
    super.putBack();
    this.table.lifted = null;
  }

  override confirm(): void {
    const wasEmpty = !this.hand.kind;
    if (wasEmpty) this.grab(this.hand.cursor);
    if (!wasEmpty || !this.hand.kind) super.confirm();
  }

  /** Takes off the lifted piece, or the one under the cursor. */
  remove(): void {
    const piece = this.hand.kind ? this.table.lifted : this.table.pieceOn(this.hand.cursor);
    if (piece) this.table.remove(piece);
    else this.putBack();
  }
}
