<!-- The lessons in a few lines, for the room beside a large board. -->
<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import { lessonLink } from './course';
  import { titleOf, type Lesson } from './lesson';
  import type { Progress } from './progress';

  const { lessons, progress, current }: { lessons: Lesson[]; progress: Progress; current: Lesson } = $props();
</script>

<ol>
  {#each lessons as lesson, index (lesson.id)}
    <li>
      <a href={lessonLink(lesson)} aria-current={lesson === current ? 'step' : undefined}>
        {#if progress.isFinished(lesson)}
          <span class="number done" role="img" aria-label="{t('learn.done')}:"><Icon name="check" /></span>
        {:else}
          <span class="number">{index + 1}</span>
        {/if}
        {titleOf(lesson)}
      </a>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
    columns: 2;
    column-gap: 4px;
    list-style: none;
  }
  a {
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: 29px;
    padding: 0 6px;
    border-radius: 6px;
    color: var(--text-soft);
    font-size: 1rem;
    text-decoration: none;
  }
  a:hover,
  [aria-current] {
    background: var(--panel-raised);
    color: var(--text);
  }
  [aria-current] {
    font-weight: 700;
  }
  .number {
    display: grid;
    place-items: center;
    width: 20px;
  }
  .done {
    color: var(--good);
  }
</style>
