import { SvelteMap } from 'svelte/reactivity';
import { sure, type Core } from '../../core/core';
import type { Analyst } from '../../core/engine/analyst';
import type { Step } from '../../core/step';
import type { Appraisal, Evaluation, Judgement, Position } from '../../core/types';
import { positionAt, subjectOf, type PlayedRound } from '../../model/rounds';
import { judge, type GradedMove } from './grades';
import type { KeptReviews } from './kept';

export interface SurveyServices {
  core: Core;
  analyst: Pick<Analyst, 'analyze'>;
  kept: KeptReviews;
}

interface Task {
  round: PlayedRound;
  /** How many have been played. */
  turns: number;
  position: Position;
}

/** The analysis of every position of a match, which fills in as it is computed. */
export class Survey {
  status = $state<'running' | 'stopped' | 'failed' | 'done'>('stopped');
  /** Its positions are analysed first. */
  urgent: PlayedRound | undefined;
  /** Called after each search. */
  onprogress = () => {};

  readonly #services: SurveyServices;
  readonly #tasks: Task[];
  readonly #appraisals = new SvelteMap<Position, Appraisal>();
  readonly #judgements = new SvelteMap<Step, Judgement>();
  #run = new AbortController();

  constructor(services: SurveyServices, rounds: readonly PlayedRound[]) {
    this.#services = services;
    this.#tasks = rounds.flatMap((round) =>
      [round.start, ...round.steps.map(({ after }) => after)]
        .map((position, turns) => ({ round, turns, position }))
        .filter(({ position }) => position.toMove !== null),
    );
    for (const task of this.#tasks) {
      const kept = services.kept.of(task.round)[task.turns];
      // What the core refuses is damaged, and is worked out again.
      if (kept && services.core.bridge.evaluate(task.position.key, kept).value) this.#take(task, kept);
    }
    if (this.#appraisals.size === this.#tasks.length) this.status = 'done';
  }

  get progress(): { done: number; total: number } {
    return { done: this.#appraisals.size, total: this.#tasks.length };
  }

  appraisalOf(position: Position): Appraisal | null {
    return this.#appraisals.get(position) ?? null;
  }

  evaluationOf(position: Position): Evaluation | null {
    return sure(this.#services.core.bridge.evaluate(position.key, this.appraisalOf(position)));
  }

  movesOf(round: PlayedRound): GradedMove[] {
    return round.steps.map((step, index) => ({
      round,
      number: index + 1,
      step,
      judgement: this.#judgements.get(step),
    }));
  }

  /** Carries on from where it was stopped, with that many searches at a time. */
  async start(searches: number): Promise<void> {
    if (this.status === 'done') return;
    this.stop();
    const run = (this.#run = new AbortController());
    const waiting = this.#tasks.filter(({ position }) => !this.#appraisals.has(position));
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
    const { analyst, kept } = this.#services;
    for (;;) {
      const firstUrgent = waiting.findIndex(({ round }) => round === this.urgent);
      const [task] = waiting.splice(Math.max(0, firstUrgent), 1);
      if (!task) return;
      const analysis = await analyst.analyze(subjectOf(task.round, task.position), signal);
      this.#take(task, analysis);
      kept.add(task.round, task.turns, analysis);
      this.onprogress();
    }
  }

  /** It may complete the judgement of the turn before the position, and of the one after. */
  #take({ round, turns, position }: Task, appraisal: Appraisal): void {
    this.#appraisals.set(position, appraisal);
    for (const index of [turns - 1, turns]) {
      const step = round.steps[index];
      if (!step) continue;
      const before = positionAt(round, index);
      const judgement = judge(
        this.#services.core,
        before,
        step,
        this.appraisalOf(before),
        this.appraisalOf(step.after),
      );
      if (judgement) this.#judgements.set(step, judgement);
    }
  }
}
