import type { Scene } from '../../board/scene';
import { sure } from '../../core/core';
import type { Candidate, MoveReason } from '../../core/types';
import { type Services } from '../../core/engine/analyst';
import { Hint } from '../../table/hint/hint.svelte';
import { Controller } from '../../table/controller.svelte';
import { forecastOf } from '../../table/sceneOf';
import { reasonMarks } from '../../table/why/reasons';
import { Game } from './game.svelte';
import type { SavedGame } from '../../model/games/savedGame';

/** The controller of a match, which adds hints. */
export class GameController extends Controller<Game> {
  readonly hint: Hint;
  /** It waits for the search's end, as it would otherwise change while it is read. */
  readonly hintNudge: MoveReason | null = $derived.by(() => {
    const { status, revealed, shown } = this.hint;
    if (status !== 'done' || revealed || !shown) return null;
    return sure(this.core.bridge.explainSuggestion(this.game.position.key, shown)).nudge;
  });

  constructor({ core, engine, analyst }: Services, saved: SavedGame, onChange: (game: Game) => void) {
    super(new Game(core, engine, saved));
    this.hint = new Hint(analyst);
    this.why.suggested = () => {
      const { revealed, shown } = this.hint;
      return revealed && shown ? { position: this.game.position, candidate: shown, you: this.game.you } : undefined;
    };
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

  override get hintedKind() {
    return this.hintNudge?.kind ?? null;
  }

  get hintMarks(): Partial<Scene> {
    const { hintNudge: nudge, hint, game } = this;
    if (nudge && game.mover) {
      const { suggestion, claim, targets } = reasonMarks(nudge, game.mover, game.shown);
      // With a piece in hand, the claim and the targets are that piece's.
      return this.hand.kind ? { suggestion } : { suggestion, claim, targets };
    }
    if (!hint.revealed || !hint.analysis) return {};
    return { suggestion: (hint.step ?? hint.shown)?.cells, forecast: forecastOf(hint.analysis, game.shown) };
  }

  /** The first time it nudges, the second it shows the moves, and the third it closes. */
  async askHint(): Promise<void> {
    const { hint, game } = this;
    if (hint.revealed || hint.status === 'failed') return hint.close();
    if (!game.canPlace) return;
    this.putBack();
    this.why.close();
    if (hint.status === 'off') await hint.start({ position: game.position.key, lead: game.match.reviewLead });
    else hint.revealed = true;
    const best = hint.status === 'done' && hint.revealed && hint.shown;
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
