import { SvelteMap } from 'svelte/reactivity';
import { sure, type Core } from '../../core/core';
import type { Analysis, Evaluation, Position } from '../../core/types';
import type { Analyst } from '../../core/engine/analyst';
import { judge, type GradedMove } from './grades';
import { positionAt, subjectOf, type PlayedRound } from '../../model/rounds';

interface Task {
  round: PlayedRound;
  position: Position;
}

/** The analysis of every position of a match, which fills in as it is computed. */
export class Survey {
  status = $state<'running' | 'stopped' | 'failed' | 'done'>('stopped');
  /** Its positions are analysed first. */
  urgent: PlayedRound | undefined;

  readonly #core: Core;
  readonly #analyst: Pick<Analyst, 'analyze'>;
  readonly #tasks: Task[];
  readonly #analyses = new SvelteMap<Position, Analysis>();
  #run = new AbortController();

  constructor(core: Core, analyst: Pick<Analyst, 'analyze'>, rounds: readonly PlayedRound[]) {
    this.#core = core;
    this.#analyst = analyst;
    this.#tasks = rounds.flatMap((round) =>
      [round.start, ...round.steps.map(({ after }) => after)]
        .filter(({ toMove }) => toMove !== null)
        .map((position) => ({ round, position })),
    );
  }

  get progress(): { done: number; total: number } {
    return { done: this.#analyses.size, total: this.#tasks.length };
  }

  evaluationOf(position: Position): Evaluation | null {
    return sure(this.#core.bridge.evaluate(position.key, this.#analyses.get(position) ?? null));
  }

  movesOf(round: PlayedRound): GradedMove[] {
    return round.steps.map((step, index) => {
      const position = positionAt(round, index);
      const judgement = judge(this.#core, position, step, this.#analyses.get(position), this.#analyses.get(step.after));
      return { number: index + 1, step, judgement };
    });
  }

  /** Carries on from where it was stopped, with that many searches at a time. */
  async start(searches: number): Promise<void> {
    this.stop();
    const run = (this.#run = new AbortController());
    const waiting = this.#tasks.filter(({ position }) => !this.#analyses.has(position));
    this.status = 'running';
    try {
      await Promise.all(Array.from({ length: searches }, () => this.#work(waiting, run.signal)));
      this.status = 'done';
    } catch {
      if (!run.signal.aborted) this.status = 'failed';
      run.abort();
    }
  }

  stop(): void {
    this.#run.abort();
    if (this.status === 'running') this.status = 'stopped';
  }

  async #work(waiting: Task[], signal: AbortSignal): Promise<void> {
    for (;;) {
      const firstUrgent = waiting.findIndex(({ round }) => round === this.urgent);
      const [task] = waiting.splice(Math.max(0, firstUrgent), 1);
      if (!task) return;
      this.#analyses.set(task.position, await this.#analyst.analyze(subjectOf(task.round, task.position), signal));
    }
  }
}
