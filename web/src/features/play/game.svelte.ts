import { lostBy } from '../../core/result';
import { highestLevel, sure, type Core } from '../../core/core';
import type { Colour, Loss, Match, Outcome, Piece, Position } from '../../core/types';
import type { Engine } from '../../core/engine/engine';
import { Table, type Declaring } from '../../table/table.svelte';
import { t } from '../../lib/messages/messages.svelte';
import type { MatchView } from '../../table/match/matchView';
import { newId, ownColour, withMove, type SavedGame } from '../../model/games/savedGame';
import { nameOf } from '../../model/games/words';
import { isolated } from '../../lib/words';
import { Clock, timesFor } from './clock.svelte';

/** The computer waits at least this long, so that each move can be seen to land. */
const PAUSE_MS = { move: 450, afterCapture: 1400, buildOut: 160 };
const BUILD_OUT_SEARCH_MS = 400;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A match in progress: its record, and the computer's part in it. */
export class Game extends Table implements MatchView {
  saved: SavedGame;
  readonly match: Match;
  readonly clock: Clock | null;
  engineFailure = $state<string | null>(null);
  /** Called when `saved` has changed and the table has not. */
  onnote: () => void = () => {};

  readonly #engine: Engine;
  #search = new AbortController();

  constructor(core: Core, engine: Engine, saved: SavedGame) {
    super(core);
    this.#engine = engine;
    this.saved = $state.raw(saved);
    this.match = $derived(sure(core.bridge.viewMatch(this.saved)));
    const flag = (loser: Colour) => this.#end(loser, 'time');
    this.clock = saved.clock ? new Clock(this, saved.clock, flag) : null;
  }

  get position(): Position {
    return this.match.position;
  }

  get turns(): readonly Outcome[] {
    return this.match.turns;
  }

  get previews(): boolean {
    return this.saved.previews;
  }

  get you(): Colour | null {
    return ownColour(this.saved);
  }

  nameOf(colour: Colour): string {
    return colour === this.saved.computer ? t('play.theComputer') : nameOf(this.saved.names, colour);
  }

  roleOf(colour: Colour): string {
    if (!this.saved.computer) return isolated(this.saved.names?.[colour] ?? '');
    return t(colour === this.saved.computer ? 'play.computer' : 'play.you');
  }

  override get mover(): Colour | null {
    return this.match.phase === 'playing' ? this.position.toMove : null;
  }

  override get announces(): boolean {
    return !this.buildingOut;
  }

  get buildingOut(): boolean {
    return this.mover !== null && this.saved.builtOutFrom !== null && this.match.position.settled;
  }

  get person(): Colour | null {
    return this.mover === this.saved.computer || this.buildingOut ? null : this.mover;
  }

  get canBuildOut(): boolean {
    return this.mover !== null && this.match.position.settled && !this.buildingOut && !this.declaration;
  }

  get canUndo(): boolean {
    return this.saved.earlyResult !== null || this.declaration !== null || this.#undoPoint() !== null;
  }

  /** Against the computer the person resigns, whoever is to move. */
  get resigner(): Colour | null {
    if (this.match.phase === 'match-over') return null;
    return this.you ?? this.mover;
  }

  buildOut(): void {
    if (this.canBuildOut && !this.clock?.check())
      this.#change({ builtOutFrom: this.match.turns.length, ...this.#stopClock() });
  }

  /** A finished match stays as it was, so taking back its end goes on under a new id. */
  undo(): void {
    const retry = this.match.phase === 'match-over' ? { id: newId(), retryOf: this.saved.id } : {};
    if (this.saved.earlyResult) return this.#change({ ...retry, earlyResult: null, ...this.#freshTurn() });
    if (this.declaration) return this.#change({ declaring: null });
    const rounds = this.#undoPoint();
    if (rounds) this.#change({ ...retry, rounds, builtOutFrom: null, helped: true, ...this.#freshTurn(rounds) });
  }

  resign(): void {
    if (this.resigner) this.#end(this.resigner, 'resigned');
  }

  noteHint(): void {
    if (!this.saved.helped) this.#note({ helped: true });
  }

  pause(): void {
    const { clock } = this;
    if (clock?.running && !clock.check()) this.#note(this.#stopClock());
  }

  startNextRound(): void {
    if (this.match.phase === 'round-over') this.#change({ rounds: [...this.saved.rounds, []], builtOutFrom: null });
  }

  /** Sets the computer going if the move is its own. */
  resume(): void {
    this.stop();
    this.engineFailure = null;
    if (this.mover === null || this.person !== null) return;
    const { signal } = (this.#search = new AbortController());
    this.#moveByEngine(signal).catch((error: unknown) => {
      if (!signal.aborted) this.engineFailure = error instanceof Error ? error.message : String(error);
    });
  }

  stop(): void {
    this.#search.abort();
  }

  protected get declaring(): Declaring | null {
    return this.saved.declaring;
  }

  protected declare(declaring: Declaring, captured: Piece[]): void {
    this.#change({ declaring }, captured);
  }

  protected finish({ turn }: Outcome, captured: Piece[]): void {
    this.#play(turn, captured, null);
  }

  async #moveByEngine(signal: AbortSignal): Promise<void> {
    const seed = this.saved.id + this.saved.rounds.flat().length;
    const work = this.buildingOut
      ? { level: highestLevel(this.core), milliseconds: BUILD_OUT_SEARCH_MS }
      : { level: this.saved.level };
    const search = { position: this.position.key, lead: this.match.lead, seed, ...work };
    const pace = this.justCaptured.length > 0 ? 'afterCapture' : this.buildingOut ? 'buildOut' : 'move';
    const [move] = await Promise.all([this.#engine.choose(search, signal), pause(PAUSE_MS[pace])]);
    if (!signal.aborted) this.#play(move, sure(this.preview(move)).captured, this.saved.builtOutFrom);
  }

  #play(turn: string, captured: Piece[], builtOutFrom: number | null): void {
    if (this.clock?.check()) return;
    const rounds = withMove(this.saved.rounds, turn);
    const left = this.clock?.afterTurn() ?? null;
    const times = this.#freshTurn(rounds);
    times.timeLeft?.at(-1)?.fill(left, -1);
    this.#change({ rounds, declaring: null, builtOutFrom, ...times }, captured);
  }

  #end(loser: Colour, ending: Loss['ending']): void {
    this.#change({ earlyResult: lostBy(loser, ending), declaring: null, builtOutFrom: null, ...this.#stopClock() });
  }

  /** These two stop the clock, and give what the saved game needs in order to set it going again. */
  #stopClock(): Partial<SavedGame> {
    if (!this.clock) return {};
    const spent = this.clock.spent();
    this.clock.stop();
    return { spent };
  }

  #freshTurn(rounds = this.saved.rounds): Partial<SavedGame> {
    this.clock?.stop();
    return this.clock ? { spent: 0, timeLeft: timesFor(rounds, this.saved.timeLeft) } : {};
  }

  #note(changes: Partial<SavedGame>): void {
    this.saved = { ...this.saved, ...changes };
    this.onnote();
  }

  #change(changes: Partial<SavedGame>, captured: Piece[] = []): void {
    this.saved = { ...this.saved, ...changes };
    this.changed(captured);
    this.resume();
    this.clock?.start();
  }

  /** The record as it was before a person's latest decision, which may lie in an earlier round. */
  #undoPoint(): string[][] | null {
    const { computer, builtOutFrom } = this.saved;
    for (let rounds = this.saved.rounds; rounds.length > 0; rounds = rounds.slice(0, -1)) {
      const current = rounds === this.saved.rounds;
      const { turns } = current ? this.match : sure(this.core.bridge.viewMatch({ ...this.saved, rounds }));
      // A build-out is one decision, however many turns it played.
      const end = current && builtOutFrom !== null ? builtOutFrom + 1 : turns.length;
      const index = turns.slice(0, end).findLastIndex(({ mover }) => mover !== computer);

      if (index >= 0) return rounds.with(-1, rounds.at(-1)?.slice(0, index) ?? []);
    }
    return null;
  }
}
