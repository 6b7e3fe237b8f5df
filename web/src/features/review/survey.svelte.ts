import { SvelteMap } from 'svelte/reactivity';
import type { Analysis, Position } from '../../core/types';
import type { Analyst } from '../../core/engine/analyst';
import { gradeOf, type GradedMove } from './grades';
import { subjectOf, type PlayedRound } from '../../model/rounds';

interface Task {
  round: PlayedRound;
  position: Position;
}

/** The analysis of every position of a match, which fills in as it is computed. */
export class Survey {
  status = $state<'running' | 'stopped' | 'failed' | 'done'>('stopped');
  /** Its positions are analysed first. */
  urgent: PlayedRound | undefined;

  readonly #analyst: Pick<Analyst, 'analyze'>;
  readonly #tasks: Task[];
  readonly #analyses = new SvelteMap<Position, Analysis>();
  #run = new AbortController();

  constructor(analyst: Pick<Analyst, 'analyze'>, rounds: readonly PlayedRound[]) {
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

  analysisOf(position: Position): Analysis | undefined {
    return this.#analyses.get(position);
  }

  movesOf({ start, steps }: PlayedRound): GradedMove[] {
    return steps.map((step, index) => {
      const before = this.analysisOf(steps[index - 1]?.after ?? start);
      return { number: index + 1, step, grade: gradeOf(step, before, this.analysisOf(step.after)) };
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
