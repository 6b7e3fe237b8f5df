<script lang="ts">
  import { shapeOf, type Core } from '../../core/core';
  import Miniature from '../../board/Miniature.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import { lessonLink } from './course';
  import { LEARNER, titleOf, type Lesson } from './lesson';
  import type { Progress } from './progress';

  const { core, lessons, progress, next }: { core: Core; lessons: Lesson[]; progress: Progress; next?: Lesson } =
    $props();

  function stateOf(lesson: Lesson): string {
    const done = progress.stepsDone(lesson);
    if (progress.isFinished(lesson)) return t('learn.done');
    const count = lesson.steps.length;
    return done > 0 ? t('learn.someSteps', { done, count }) : t('learn.steps', { count });
  }
</script>

<ol>
  {#each lessons as lesson, index (lesson.id)}
    {const finished = $derived(progress.isFinished(lesson))}
    <li>
      <a href={lessonLink(lesson)} class={['surface', { finished, next: lesson === next }]}>
        <span class="emblem">
          <Miniature kind={lesson.emblem} colour={LEARNER} cells={shapeOf(core, LEARNER, lesson.emblem)} />
        </span>
        <strong>{index + 1}. {titleOf(lesson)}</strong>
        <span class="state">
          {#if finished}<Icon name="check" />{/if}{stateOf(lesson)}
        </span>
      </a>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: 8px 12px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    display: flex;
    gap: 12px;
    align-items: center;
    padding: 5px 14px 5px 5px;
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--panel-raised);
  }
  .next {
    border-color: var(--gold);
    box-shadow: 0 0 0 1px var(--gold);
  }
  .emblem {
    flex: none;
    width: 48px;
    padding: 3px;
    border-radius: 10px;
    background: var(--ground);
  }
  strong {
    flex: 1;
  }
  .state {
    display: flex;
    gap: 4px;
    align-items: center;
    color: var(--text-soft);
    font-size: 0.95rem;
    white-space: nowrap;
  }
  .finished .state {
    color: var(--good);
  }
</style>
