import { sure } from '../../core/core';
import type { Services } from '../../core/engine/analyst';
import type { Analysis, Colour, Judgement, MoveReason, Position, PositionKey } from '../../core/types';
import type { Blunder } from '../../model/blunders';
import { Controller } from '../../table/controller.svelte';
import { Sandbox } from '../../table/sandbox.svelte';

/** `judging` passes by itself. `failed` is the engine's failure. */
export type Phase = 'thinking' | 'judging' | 'wrong' | 'solved' | 'shown' | 'failed';

type Asked = Pick<Services, 'core'> & { analyst: Pick<Services['analyst'], 'analyze'> };

/** One go at putting a blunder right. The review's own search judges it, so any move that is no error will do. */
export class Correction {
  readonly start: Position;
  readonly player: Colour;
  readonly controller: Controller<Sandbox>;
  phase = $state<Phase>('thinking');
  /** The first hint names a building, and the second shows where it goes. */
  hints = $state(0);
  /** Of the start, once the engine has it. */
  analysis = $state.raw<Analysis | null>(null);
  /** On the latest move. */
  verdict = $state.raw<{ judgement: Judgement; reason?: MoveReason } | null>(null);

  readonly #analyst: Asked['analyst'];
  readonly #lead: number | null;
  readonly #table: Sandbox;
  readonly #stopped = new AbortController();
  #search: Promise<Analysis | null>;
  #onfirst: ((right: boolean) => void) | null;

  /** `onfirst` hears how the first go went. Help counts as a miss. */
  constructor({ core, analyst }: Asked, { position, lead }: Blunder, onfirst: (right: boolean) => void) {
    this.start = sure(core.bridge.viewPosition(position));
    this.player = this.start.toMove ?? 'dark';
    this.#analyst = analyst;
    this.#lead = lead;
    this.#onfirst = onfirst;
    this.#table = new Sandbox(core, this.start);
    this.#table.onturn = ({ turn }) => void this.#judge(turn);
    this.controller = new Controller(this.#table);
    this.#search = this.#analyzeStart();
  }

  get best() {
    return this.analysis?.candidates[0];
  }

  get isOver(): boolean {
    return this.phase === 'solved' || this.phase === 'shown';
  }

  get takesHelp(): boolean {
    return this.analysis !== null && (this.phase === 'thinking' || this.phase === 'wrong');
  }

  retry(): void {
    if (this.phase === 'thinking' || this.phase === 'judging') return;
    if (this.isOver) this.hints = 0;
    if (!this.analysis) this.#search = this.#analyzeStart();
    this.#table.show(this.start);
    this.#enter('thinking');
  }

  hint(): void {
    if (!this.takesHelp || !this.best) return;
    this.#report(false);
    this.retry();
    this.hints = Math.min(this.hints + 1, 2);
    if (this.hints === 1) this.controller.pick(this.best.kind);
    else this.controller.hold(this.best);
  }

  showSolution(): void {
    if (!this.takesHelp || !this.best) return;
    this.#report(false);
    this.#enter('shown');
    this.#table.show(this.start);
    this.#table.play(this.best.move);
  }

  stop(): void {
    this.#stopped.abort();
  }

  async #analyzeStart(): Promise<Analysis | null> {
    this.analysis = await this.#analyze(this.start.key, this.#lead);
    if (!this.analysis) this.#enter('failed');
    return this.analysis;
  }

  #analyze(position: PositionKey, lead: number | null): Promise<Analysis | null> {
    return this.#analyst.analyze({ position, lead }, this.#stopped.signal).catch(() => null);
  }

  async #judge(turn: string): Promise<void> {
    const { core, position } = this.#table;
    const { key } = this.start;
    this.#enter('judging');
    const before = await this.#search;
    const judged = (after: Analysis | null) => sure(core.bridge.judge(key, turn, before, after));
    const quick = judged(null);
    // A good move needs no second search, but the reason for a bad one does.
    const lead = this.#lead === null || position.toMove === this.player ? this.#lead : 0 - this.#lead;
    const after =
      before && position.toMove && !(quick && isRight(quick)) ? await this.#analyze(position.key, lead) : null;
    const judgement = judged(after);
    if (!judgement) return this.#enter('failed');
    this.verdict = { judgement, reason: sure(core.bridge.explainMistake(key, turn, before, after))?.reason };
    this.#enter(isRight(judgement) ? 'solved' : 'wrong');
    this.#report(isRight(judgement));
  }

  #report(right: boolean): void {
    this.#onfirst?.(right);
    this.#onfirst = null;
  }

  #enter(phase: Phase): void {
    this.phase = phase;
    this.#table.people = phase === 'thinking' ? [this.player] : [];
  }
}

const isRight = ({ grade }: Judgement) => grade === 'best' || grade === 'good';
