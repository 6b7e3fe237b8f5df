import { highestLevel, opponentOf, sure, type Core } from '../core/core';
import type { Colour, Match, Outcome, Piece, Position, Search } from '../core/types';
import type { Engine } from '../engine/engine';
import { covers, squareName, type Cell } from '../grid/cells';
import type { SavedGame } from './savedGame';

/** The computer waits at least this long, so that each move can be seen to land. */
const PAUSE_MS = { move: 450, afterCapture: 1400, buildOut: 160 };
const BUILD_OUT_SEARCH_MS = 400;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export interface Declaration {
  /** What the turn does if it ends now. */
  outcome: Outcome;
  /** The pieces that could still be taken. */
  untaken: Piece[];
}

/** A match in progress: its record, and the computer's part in it. Every ruling is the core's. */
export class Game {
  saved: SavedGame;
  readonly match: Match;
  readonly declaration: Declaration | null;
  /** The position to draw, which during a declaration already holds the new building. */
  readonly shown: Position;
  /** What the latest change took off the board. */
  justCaptured = $state.raw<Piece[]>([]);
  engineFailure = $state<string | null>(null);

  readonly #core: Core;
  readonly #engine: Engine;
  readonly #onChange: (game: Game) => void;
  #search = new AbortController();

  constructor(core: Core, engine: Engine, saved: SavedGame, onChange: (game: Game) => void) {
    this.#core = core;
    this.#engine = engine;
    this.#onChange = onChange;
    this.saved = $state.raw(saved);
    this.match = $derived(sure(core.bridge.viewMatch(this.saved)));
    this.declaration = $derived(this.#declare());
    this.shown = $derived(this.#show());
  }

  get mover(): Colour | null {
    return this.match.phase === 'playing' ? this.match.position.toMove : null;
  }

  get buildingOut(): boolean {
    return this.mover !== null && this.saved.builtOutFrom !== null && this.match.position.settled;
  }

  /** The mover, when the game is waiting for a person. */
  get person(): Colour | null {
    return this.mover === this.saved.computer || this.buildingOut ? null : this.mover;
  }

  get canPlace(): boolean {
    return this.person !== null && !this.declaration;
  }

  get canBuildOut(): boolean {
    return this.mover !== null && this.match.position.settled && !this.buildingOut && !this.declaration;
  }

  get canUndo(): boolean {
    return this.saved.resigned !== null || this.declaration !== null || this.#undoPoint() !== null;
  }

  /** Against the computer the person resigns, whoever is to move. */
  get resigner(): Colour | null {
    if (this.match.phase === 'match-over') return null;
    return this.saved.computer ? opponentOf(this.saved.computer) : this.mover;
  }

  preview(move: string) {
    return this.#core.bridge.previewTurn(this.match.position.key, move);
  }

  search(level: number, seed: number): Search {
    return { position: this.match.position.key, lead: this.match.lead, level, seed };
  }

  /** Plays a person's legal move, or begins its declaration. */
  place(move: string): void {
    if (!this.canPlace) return;
    const outcome = sure(this.preview(move));
    // Without previews every turn must be ended by hand, or the very question would give a capture away.
    const mayCapture = this.saved.previews ? outcome.captured.length > 0 : !this.match.position.cathedralDue;
    if (this.match.declaredCaptures && mayCapture) this.#change({ declaring: { move: outcome.built.move, taken: [] } });
    else this.#play(outcome.turn, outcome.captured, null);
  }

  /** Takes the piece on that square during a declaration. Returns the reason if it can't be taken. */
  take(cell: Cell): string | null {
    const { declaring } = this.saved;
    if (!declaring || !this.declaration) return null;
    const piece = this.declaration.untaken.find(({ cells }) => covers(cells, cell));
    if (piece) {
      this.#change({ declaring: { ...declaring, taken: [...declaring.taken, piece.move] } }, [piece]);
      return null;
    }
    const standing = this.shown.pieces.find(({ cells }) => covers(cells, cell));
    if (!standing) return `No piece stands on ${squareName(cell)}.`;
    if (standing.owner === this.mover) return 'That building is your own.';
    const verdict = sure(this.#core.bridge.verdictAt(this.match.position.key, declaring.move, squareName(cell)));
    return `You can’t take ${standing.name}. ${verdict ?? ''}`.trim();
  }

  endTurn(): void {
    if (this.declaration) this.#play(this.declaration.outcome.turn, [], null);
  }

  buildOut(): void {
    if (this.canBuildOut) this.#change({ builtOutFrom: this.match.turns.length });
  }

  undo(): void {
    if (this.saved.resigned) return this.#change({ resigned: null });
    if (this.declaration) return this.#change({ declaring: null });
    const rounds = this.#undoPoint();
    if (rounds) this.#change({ rounds, builtOutFrom: null });
  }

  resign(): void {
    if (this.resigner) this.#change({ resigned: this.resigner, declaring: null, builtOutFrom: null });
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

  async #moveByEngine(signal: AbortSignal): Promise<void> {
    const seed = this.saved.id + this.saved.rounds.flat().length;
    const search = this.buildingOut
      ? { ...this.search(highestLevel(this.#core), seed), milliseconds: BUILD_OUT_SEARCH_MS }
      : this.search(this.saved.level, seed);
    const pace = this.justCaptured.length > 0 ? 'afterCapture' : this.buildingOut ? 'buildOut' : 'move';
    const [move] = await Promise.all([this.#engine.choose(search, signal), pause(PAUSE_MS[pace])]);
    if (!signal.aborted) this.#play(move, sure(this.preview(move)).captured, this.saved.builtOutFrom);
  }

  #play(turn: string, captured: Piece[], builtOutFrom: number | null): void {
    const { rounds } = this.saved;
    this.#change(
      { rounds: rounds.with(-1, [...(rounds.at(-1) ?? []), turn]), declaring: null, builtOutFrom },
      captured,
    );
  }

  #change(changes: Partial<SavedGame>, captured: Piece[] = []): void {
    this.saved = { ...this.saved, ...changes };
    this.justCaptured = captured;
    this.#onChange(this);
    this.resume();
  }

  /** The record as it was before a person's latest decision, which may lie in an earlier round. */
  #undoPoint(): string[][] | null {
    const { computer, builtOutFrom } = this.saved;
    for (let rounds = this.saved.rounds; rounds.length > 0; rounds = rounds.slice(0, -1)) {
      const current = rounds === this.saved.rounds;
      const { turns } = current ? this.match : sure(this.#core.bridge.viewMatch({ ...this.saved, rounds }));
      // A build-out is one decision, however many turns it played.
      const end = current && builtOutFrom !== null ? builtOutFrom + 1 : turns.length;
      const index = turns.slice(0, end).findLastIndex(({ mover }) => mover !== computer);

      if (index >= 0) return rounds.with(-1, rounds.at(-1)?.slice(0, index) ?? []);
    }
    return null;
  }

  #declare(): Declaration | null {
    const { declaring } = this.saved;
    if (!declaring) return null;
    const untaken = sure(this.preview(declaring.move)).captured.filter(({ move }) => !declaring.taken.includes(move));
    const leftStanding = untaken.map(({ move }) => move).join(',');
    const outcome = sure(this.preview(leftStanding ? `${declaring.move}/${leftStanding}` : declaring.move));
    return { outcome, untaken };
  }

  #show(): Position {
    const { position } = this.match;
    if (!this.declaration) return position;
    const after = sure(this.#core.bridge.positionAfter(position.key, this.declaration.outcome.turn));
    // Nothing is left standing until the turn ends, and marking it early would point the capture out.
    return { ...after, spared: position.spared };
  }
}
