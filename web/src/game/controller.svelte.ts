import { highestLevel, type Core } from '../core/core';
import type { Candidate } from '../core/types';
import type { Engine } from '../engine/engine';
import type { Cell } from '../grid/cells';
import { Hint } from '../hint/hint.svelte';
import { Game } from './game.svelte';
import { Hand } from './hand.svelte';
import type { SavedGame } from './savedGame';

/** One seed for every hint, so that asking again gives the same answer. */
const HINT_SEED = 1;

/** Everything that a player can do, in squares and pieces. It knows nothing of pixels or of how the board is drawn. */
export class Controller {
  readonly core: Core;
  readonly game: Game;
  readonly hand: Hand;
  readonly hint: Hint;
  /** Why the last attempt came to nothing. It is a new object each time, so a repeat can be shown again. */
  complaint = $state.raw<{ text: string } | null>(null);

  constructor(core: Core, engine: Engine, saved: SavedGame, onChange: (game: Game) => void) {
    this.core = core;
    this.hint = new Hint(engine);
    this.game = new Game(core, engine, saved, (game) => {
      this.putBack();
      this.hint.close();
      this.#offerCathedral();
      onChange(game);
    });
    this.hand = new Hand(core, this.game);
    this.#offerCathedral();
  }

  /** The kinds that the person to move can place somewhere. */
  get playableKinds(): string[] {
    const { person, canPlace, match } = this.game;
    if (!person || !canPlace) return [];
    if (match.position.cathedralDue) return ['cathedral'];
    return match.position.supply[person].filter(({ fits }) => fits).map(({ kind }) => kind);
  }

  pick(kind: string): void {
    if (!this.game.canPlace) return;
    this.complaint = null;
    if (this.playableKinds.includes(kind)) this.hand.pick(kind);
    else if (this.game.match.position.cathedralDue) this.#complain('The cathedral must be placed first.');
    else this.#complain(`There is no room left for the ${kind}.`);
  }

  pickNeighbour(step: 1 | -1): void {
    const kinds = this.playableKinds;
    const held = this.hand.kind === null ? Math.min(0, -step) : kinds.indexOf(this.hand.kind);
    const kind = kinds.at((held + step) % kinds.length);
    if (kind) this.pick(kind);
  }

  putBack(): void {
    this.complaint = null;
    this.hand.putBack();
  }

  turn(quarters: 1 | -1): void {
    this.complaint = null;
    this.hand.turn(quarters);
  }

  aim(cell: Cell): void {
    const before = this.hand.cursor;
    this.hand.aim(cell);
    if (this.hand.cursor !== before) this.complaint = null;
  }

  nudge(dx: number, dy: number): void {
    this.complaint = null;
    this.hand.nudge(dx, dy);
  }

  /** Acts where the cursor is: places the held piece, or takes a piece during a declaration. */
  confirm(): void {
    const { preview, cursor } = this.hand;
    if (this.game.declaration) this.#complain(this.game.take(cursor));
    else if (preview?.value) this.game.place(preview.value.turn);
    else if (preview) this.#complain(`Not here: ${preview.error}.`);
    else if (this.playableKinds.includes('cathedral')) this.pick('cathedral');
    else if (this.game.canPlace) this.#complain('Pick a building from your supply first.');
  }

  async toggleHint(): Promise<void> {
    if (this.hint.status !== 'off') return this.hint.close();
    if (!this.game.canPlace) return;
    this.putBack();
    await this.hint.start(this.game.search(highestLevel(this.core), HINT_SEED));
    const best = this.hint.shown;
    if (best && this.hand.kind === null) this.tryCandidate(best);
  }

  tryCandidate(candidate: Candidate): void {
    this.complaint = null;
    this.hint.choose(candidate);
    this.hand.hold(candidate);
  }

  stop(): void {
    this.hint.close();
    this.game.stop();
  }

  /** It is the only piece that can be placed, so nobody need pick it up. */
  #offerCathedral(): void {
    if (this.playableKinds.includes('cathedral')) this.hand.pick('cathedral');
  }

  #complain(text: string | null): void {
    this.complaint = text === null ? null : { text };
  }
}
