import type { Kept } from '../../lib/storage/kept.svelte';
import type { StepsDone } from '../../model/progress';
import type { Lesson } from './lesson';

/** How far the learner has come. Taking a lesson again never lowers it. */
export class Progress {
  readonly #kept: Kept<StepsDone>;

  constructor(kept: Kept<StepsDone>) {
    this.#kept = kept;
  }

  stepsDone({ id, steps }: Lesson): number {
    return Math.min(this.#kept.value[id] ?? 0, steps.length);
  }

  isFinished(lesson: Lesson): boolean {
    return this.stepsDone(lesson) === lesson.steps.length;
  }

  record({ id }: Lesson, stepsDone: number): void {
    this.#kept.update((latest) => ({ ...latest, [id]: Math.max(stepsDone, latest[id] ?? 0) }));
  }
}
