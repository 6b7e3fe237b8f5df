import type { Core } from '../../core/core';
import type { Colour, Outcome, Position } from '../../core/types';
import { cellsOf } from '../../lib/cells';
import { Controller } from '../../table/controller.svelte';
import { Sandbox } from '../../table/sandbox.svelte';
import type { Puzzle } from './collection';
import { isBest, startOf, verdictsAt, type Verdict } from './verdicts';

/** Time to see one building land before the next does. */
export const PAUSE_MS = 700;

/** `replying` and `showing` pass by themselves, into `thinking` and `shown`. */
export type Phase = 'thinking' | 'replying' | 'wrong' | 'solved' | 'showing' | 'shown';

export interface Listener {
  /** A wrong move, a hint or a look at the solution. */
  onslip(): void;
  onsolved(): void;
}

interface Decision {
  verdicts: Verdict[];
  /** How many turns had been played before it. */
  turns: number;
}

/** One go at a puzzle: it judges the player's moves, and makes the opponent's. */
export class Attempt {
  readonly puzzle: Puzzle;
  readonly start: Position;
  readonly player: Colour;
  readonly controller: Controller<Sandbox>;
  /** The verdicts on every first move. */
  readonly opening: Verdict[];
  phase = $state<Phase>('thinking');
  /** The first hint names a building, and the second shows where it goes. */
  hints = $state(0);
  /** What the latest wrong move loses. */
  loss = $state(0);

  readonly #table: Sandbox;
  readonly #listener: Listener;
  #decision: Decision;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(core: Core, puzzle: Puzzle, listener: Listener) {
    this.puzzle = puzzle;
    this.start = startOf(core, puzzle);
    this.player = this.start.toMove ?? 'dark';
    this.opening = verdictsAt(core, puzzle, 0, this.start);
    this.#listener = listener;
    this.#decision = $state.raw({ verdicts: this.opening, turns: 0 });
    this.#table = new Sandbox(core, this.start);
    this.#table.people = [this.player];
    this.#table.onturn = ({ turn }) => this.#judge(turn);
    this.controller = new Controller(this.#table);
  }

  /** The move that hints and the solution give: of the best, the one with the largest building. */
  get best(): Verdict {
    const size = ({ move }: Verdict) => cellsOf(move).length;
    return this.#decision.verdicts.filter(isBest).reduce((best, other) => (size(other) > size(best) ? other : best));
  }

  /** The turns played since the player last had to choose. */
  get sinceDecision(): readonly Outcome[] {
    return this.#table.turns.slice(this.#decision.turns);
  }

  get isOver(): boolean {
    return this.phase === 'solved' || this.phase === 'shown';
  }

  get takesHelp(): boolean {
    return this.phase === 'thinking' || this.phase === 'wrong';
  }

  /** Takes back a wrong move, or starts a finished puzzle again. */
  retry(): void {
    if (this.isOver) {
      this.#decision = { verdicts: this.opening, turns: 0 };
      this.hints = 0;
    } else if (this.phase !== 'wrong') return;
    this.#rewind('thinking');
  }

  hint(): void {
    if (!this.takesHelp) return;
    this.#listener.onslip();
    this.retry();
    this.hints = Math.min(this.hints + 1, 2);
    const { kind, move } = this.best;
    if (this.hints === 1) this.controller.pick(kind);
    else this.controller.hold({ kind, cells: cellsOf(move) });
  }

  showSolution(): void {
    if (!this.takesHelp) return;
    this.#listener.onslip();
    this.#rewind('showing');
    this.#showBest();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #judge(move: string): void {
    const verdict = this.#decision.verdicts.find((known) => known.move === move);
    if (!verdict) throw new Error(`Puzzle ${this.puzzle.id} has no verdict on ${move}.`);
    const { loss, replies, next } = verdict;
    if (loss > 0) {
      this.loss = loss;
      this.#enter('wrong');
      this.#listener.onslip();
      this.#playInTurn(replies, () => {});
    } else if (next === null) {
      this.#enter('solved');
      this.#listener.onsolved();
    } else {
      this.#enter('replying');
      this.#playInTurn(replies, () => {
        this.#reach(next);
        this.#enter('thinking');
      });
    }
  }

  #showBest(): void {
    const { move, replies, next } = this.best;
    this.#playInTurn([move, ...replies], () => {
      if (next === null) return this.#enter('shown');
      this.#reach(next);
      this.#showBest();
    });
  }

  #reach(step: number): void {
    const { core, position, turns } = this.#table;
    this.#decision = { verdicts: verdictsAt(core, this.puzzle, step, position), turns: turns.length };
    this.hints = 0;
  }

  #playInTurn([move, ...rest]: string[], then: () => void): void {
    if (move === undefined) return then();
    this.#timer = setTimeout(() => {
      this.#table.play(move);
      this.#playInTurn(rest, then);
    }, PAUSE_MS);
  }

  #rewind(phase: Phase): void {
    this.stop();
    while (this.#table.turns.length > this.#decision.turns) this.#table.undo();
    this.#enter(phase);
  }

  #enter(phase: Phase): void {
    this.phase = phase;
    this.#table.people = phase === 'thinking' ? [this.player] : [];
  }
}
