import type { Scene } from '../../board/scene';
import { sure, type Core } from '../../core/core';
import type { Outcome, Position } from '../../core/types';
import { cellsOf } from '../../lib/cells';
import { Controller } from '../../table/controller.svelte';
import { Sandbox } from '../../table/sandbox.svelte';
import { lessonAfter } from './course';
import { flawIn, leakMarks, replyTo, type Flaw } from './judge';
import { LEARNER, startOf, type Lesson, type Step } from './lesson';
import type { Progress } from './progress';

/** Time to see one's own building land before the opponent's does. */
const REPLY_DELAY_MS = 700;

/** Takes a learner through the steps of one part of the course, from a given lesson on. */
export class Tutor {
  readonly controller: Controller<Sandbox>;
  lesson: Lesson;
  index = $state(0);
  /** The move that is on the board. With no flaw, it met the goal. */
  result = $state.raw<{ move: string; flaw: Flaw | null } | null>(null);
  /** The learner has asked for the solution. */
  revealed = $state(false);

  readonly #core: Core;
  readonly #table: Sandbox;
  readonly #progress: Progress;
  #reply: ReturnType<typeof setTimeout> | undefined;

  constructor(core: Core, progress: Progress, lesson: Lesson) {
    this.#core = core;
    this.#progress = progress;
    this.lesson = $state.raw(lesson);
    this.index = progress.isFinished(lesson) ? 0 : progress.stepsDone(lesson);
    this.#table = new Sandbox(core, startOf(core, this.step));
    this.#table.onturn = (outcome, before) => this.#judge(outcome, before);
    this.controller = new Controller(this.#table);
    this.#setUp(this.step.heldAt);
  }

  get step(): Step {
    return this.lesson.steps[this.index] as Step;
  }

  get passed(): boolean {
    return this.result?.flaw === null;
  }

  get isLastStep(): boolean {
    return this.index === this.lesson.steps.length - 1;
  }

  readonly marks: Partial<Scene> = $derived.by(() => {
    const { step, result } = this;
    if (this.passed) return {};
    const outlined = this.revealed && !result ? step.solution : step.goal.covers;
    const suggestion = outlined ? cellsOf(outlined) : undefined;
    return { suggestion, ...(result ? { explanation: result.flaw?.explanation } : this.#openingMarks()) };
  });

  /** Takes the wrong move back into the hand, where a small change may mend it. */
  retry(): void {
    this.#setUp(this.result?.move);
  }

  /** The learner still builds it. */
  showSolution(): void {
    this.revealed = true;
    this.#setUp(this.step.solution);
  }

  /** Returns false at the end of this part of the course. */
  advance(): boolean {
    if (this.isLastStep) {
      const next = lessonAfter(this.lesson);
      if (!next) return false;
      this.lesson = next;
      this.index = 0;
    } else this.index++;
    this.revealed = false;
    this.#setUp(this.step.heldAt);
    return true;
  }

  stop(): void {
    clearTimeout(this.#reply);
  }

  #setUp(heldAt: string | undefined): void {
    this.stop();
    this.result = null;
    this.controller.why.close();
    this.#table.people = [LEARNER];
    this.#table.kinds = this.step.pieces;
    this.#table.show(startOf(this.#core, this.step));
    if (heldAt) this.controller.hold(sure(this.#table.preview(heldAt)).built);
  }

  #judge(outcome: Outcome, before: Position): void {
    const flaw = flawIn(this.#core, this.step, before, outcome);
    this.result = { move: outcome.turn, flaw };
    this.#table.people = [];
    this.#table.kinds = null;
    if (!flaw) this.#progress.record(this.lesson, this.index + 1);
    const reply = flaw ? flaw.refutation : replyTo(this.#core, this.step, this.#table.position);
    if (reply) this.#reply = setTimeout(() => this.#table.play(reply), REPLY_DELAY_MS);
  }

  #openingMarks(): Partial<Scene> {
    const { shows } = this.step;
    const { position } = this.#table;
    if (shows === 'leak') return { explanation: leakMarks(this.#core, this.step, position) };
    if (shows !== 'threats') return {};
    const threatened = sure(this.#core.bridge.threatened(position.key)).map(({ piece }) => piece);
    return { endangered: threatened.filter(({ owner }) => owner === LEARNER) };
  }
}
