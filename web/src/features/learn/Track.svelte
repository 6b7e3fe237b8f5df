<!-- One mark for each step, grouped by lesson. -->
<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import type { Lesson, Step } from './lesson';
  import type { Progress } from './progress';

  const { lessons, progress, current }: { lessons: Lesson[]; progress: Progress; current?: Step } = $props();

  const total = $derived(lessons.flatMap(({ steps }) => steps).length);
  const done = $derived(lessons.reduce((sum, lesson) => sum + progress.stepsDone(lesson), 0));
</script>

<div class="track" role="progressbar" aria-label={t('learn.stepsDone')} aria-valuemax={total} aria-valuenow={done}>
  {#each lessons as lesson (lesson.id)}
    {#each lesson.steps as step, index (step)}
      <span class={{ first: index === 0, done: index < progress.stepsDone(lesson), current: step === current }}></span>
    {/each}
  {/each}
</div>

<style>
  .track {
    display: flex;
    flex: none;
    gap: 1px;
    align-items: center;
    height: 12px;
  }
  span {
    flex: 1;
    height: 6px;
    border: 1px solid var(--border);
    border-radius: 3px;
    background: var(--panel);
    transition: background 0.4s;
  }
  .first:not(:first-child) {
    margin-left: 4px;
  }
  .done {
    border-color: var(--good);
    background: var(--good);
  }
  .current {
    height: 12px;
    border: 2px solid var(--gold);
  }
</style>
