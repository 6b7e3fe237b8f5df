import type { Colour, Match } from '../../core/types';
import type { TimeControl } from '../../model/clock';
import type { SavedGame } from '../../model/games/savedGame';

interface Timed {
  readonly saved: SavedGame;
  readonly match: Match;
  /** The mover, when the table is waiting for a person. */
  readonly person: Colour | null;
}

/** The two clocks of a match at one screen. Their readings are in the saved game, and this adds the time since. */
export class Clock {
  readonly control: TimeControl;
  /** When it was set going, or null while it stands. */
  #since = $state<number | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #game: Timed;
  readonly #onflag: (loser: Colour) => void;

  constructor(game: Timed, control: TimeControl, onflag: (loser: Colour) => void) {
    this.#game = game;
    this.control = control;
    this.#onflag = onflag;
  }

  /** Whose time the present turn takes. A round's first move is free, so that both players can get ready. */
  get charged(): Colour | null {
    return this.#game.match.turns.length > 0 ? this.#game.person : null;
  }

  get running(): Colour | null {
    return this.#since === null ? null : this.charged;
  }

  get isPaused(): boolean {
    return this.#since === null && this.charged !== null;
  }

  /** The milliseconds that the present turn has taken. */
  spent(now = Date.now()): number {
    const since = this.#since === null ? 0 : Math.max(0, now - this.#since);
    const mover = this.#game.match.position.toMove;
    return mover ? Math.min((this.#game.saved.spent ?? 0) + since, this.#atTurnStart(mover)) : 0;
  }

  left(colour: Colour, now = Date.now()): number {
    return this.#atTurnStart(colour) - (colour === this.#game.match.position.toMove ? this.spent(now) : 0);
  }

  /** What the mover's clock shows if the turn ends now, or null if the turn is free. */
  afterTurn(): number | null {
    return this.charged && this.left(this.charged) + this.control.increment * 1000;
  }

  start(): void {
    if (!this.charged) return;
    this.#since ??= Date.now();
    this.check();
  }

  /** The caller keeps what `spent` gave before this. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#since = null;
  }

  /** Lets the flag fall if the time is up, and returns whether it did. A timer can be late, so each move asks too. */
  check(): boolean {
    clearTimeout(this.#timer);
    const { running } = this;
    if (!running) return false;
    const left = this.left(running);
    if (left > 0) this.#timer = setTimeout(() => this.check(), left);
    else this.#onflag(running);
    return left <= 0;
  }

  #atTurnStart(colour: Colour): number {
    const { saved, match } = this.#game;
    const times = saved.timeLeft?.[saved.rounds.length - 1] ?? [];
    const latest = times.findLast((left, turn) => left !== null && match.turns[turn]?.mover === colour);
    return latest ?? this.control.seconds * 1000;
  }
}

/** An entry for each of those turns, so that an undo drops the times of its moves. */
export const timesFor = (rounds: string[][], times: SavedGame['timeLeft']) =>
  rounds.map((turns, round) => turns.map((_, turn) => times?.[round]?.[turn] ?? null));
