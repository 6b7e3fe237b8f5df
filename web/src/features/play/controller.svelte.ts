import type { Candidate } from '../../core/types';
import { type Services } from '../../core/engine/analyst';
import { Hint } from '../../table/hint/hint.svelte';
import { Controller } from '../../table/controller.svelte';
import { Game } from './game.svelte';
import type { SavedGame } from '../../model/games/savedGame';

/** The controller of a match, which adds hints. */
export class GameController extends Controller<Game> {
  readonly hint: Hint;

  constructor({ core, engine, analyst }: Services, saved: SavedGame, onChange: (game: Game) => void) {
    super(new Game(core, engine, saved));
    this.hint = new Hint(analyst);
    this.game.onChange(() => {
      this.hint.close();
      onChange(this.game);
    });
  }

  get game(): Game {
    return this.table;
  }

  override cancel(): void {
    if (this.why.isOpen || this.hand.kind) super.cancel();
    else this.hint.close();
  }

  async toggleHint(): Promise<void> {
    if (this.hint.status !== 'off') return this.hint.close();
    if (!this.game.canPlace) return;
    this.putBack();
    this.why.close();
    const { position, match } = this.game;
    await this.hint.start({ position: position.key, lead: match.reviewLead });
    const best = this.hint.shown;
    if (best && this.hand.kind === null && !this.why.isOpen) this.tryCandidate(best);
  }

  tryCandidate(candidate: Candidate): void {
    this.hint.choose(candidate);
    this.hold(candidate);
  }

  stop(): void {
    this.hint.close();
    this.game.stop();
  }
}
