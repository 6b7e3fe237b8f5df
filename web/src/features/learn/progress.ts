import * as v from 'valibot';
import type { Kept } from '../../lib/storage/kept.svelte';
import type { Format } from '../../lib/storage/slot';
import type { Lesson } from './lesson';

/** How many steps are done, by lesson id. */
export type StepsDone = Record<string, number>;

export const progressFormat: Format<StepsDone> = {
  key: 'cathedral.lessons',
  version: 1,
  title: 'progress in the lessons',
  schema: v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(0))),
};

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
