<!-- One theme: a way into each difficulty, and the list of all its puzzles. -->
<script lang="ts">
  import Icon from '../../lib/widgets/Icon.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import { MARKS } from '../../model/progress';
  import { DIFFICULTIES, numberOf, selected, type Theme } from './collection';
  import { linkToPuzzle } from './links';
  import Meter from './Meter.svelte';
  import { nameOf } from './narration';
  import { nextPuzzle, solvedAmong, type Progress } from './progress';

  const { theme, progress, rating }: { theme: Theme; progress: Progress; rating: number } = $props();

  const ICONS = { tried: 'retry', solved: 'check', flawless: 'star' } as const;

  const groups = $derived(
    DIFFICULTIES.map((difficulty) => {
      const selection = { theme, difficulty };
      return { difficulty, selection, puzzles: selected(selection) };
    }),
  );
</script>

<h2>{t(`puzzle.theme.${theme}`)}</h2>
<p class="soft">{t(`puzzle.blurb.${theme}`)}</p>
<div class="groups">
  {#each groups as { difficulty, selection, puzzles } (difficulty)}
    {const next = $derived(nextPuzzle(progress, rating, selection) ?? puzzles[0])}
    {const solved = $derived(solvedAmong(progress, puzzles))}
    <a class="button group" href={next && linkToPuzzle(next, selection)}>
      <span>
        {t(`puzzle.difficulty.${difficulty}`)}<span class="visually-hidden">, {t(`puzzle.theme.${theme}`)}:</span>
      </span>
      <span class="count soft">{t('puzzle.outOf', { solved, all: puzzles.length })}</span>
      <Meter done={solved} all={puzzles.length} />
    </a>
  {/each}
</div>
<details>
  <summary>{t('puzzle.every', { theme })}</summary>
  {#each groups as { difficulty, puzzles } (difficulty)}
    <h3>{t(`puzzle.difficulty.${difficulty}`)}</h3>
    <div class="tiles">
      {#each puzzles as puzzle (puzzle.id)}
        {const mark = $derived(progress.marks[puzzle.id])}
        {const name = $derived(mark ? `${nameOf(puzzle)}, ${t(`puzzle.mark.${mark}`)}` : nameOf(puzzle))}
        <a class={['button', 'tile', mark]} href={linkToPuzzle(puzzle, { theme })} aria-label={name} title={name}>
          {numberOf(puzzle)}{#if mark}<Icon name={ICONS[mark]} />{/if}
        </a>
      {/each}
    </div>
  {/each}
  <p class="key soft">
    {#each MARKS as mark (mark)}<span><Icon name={ICONS[mark]} />{t(`puzzle.mark.${mark}`)}</span>{/each}
  </p>
</details>

<style>
  h2 {
    color: var(--gold);
    font-size: 1.25rem;
  }
  .groups {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px;
    margin-top: 10px;
  }
  .group {
    flex-direction: column;
    gap: 0;
    padding: 6px 8px 10px;
  }
  .count {
    margin-bottom: 4px;
    font-size: 0.95rem;
    font-weight: 400;
  }
  summary {
    margin-bottom: -8px;
    color: var(--text-soft);
    cursor: pointer;
  }
  h3 {
    margin: 8px 0 4px;
    font-size: 1rem;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(48px, 1fr));
    gap: 5px;
  }
  .tile {
    gap: 2px;
    padding: 0;
  }
  .solved,
  .flawless {
    border-color: var(--good);
    color: var(--good);
  }
  .key,
  .key span {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.25em;
    align-items: center;
  }
  .key {
    column-gap: 1em;
    margin-top: 8px;
    font-size: 0.95rem;
  }
</style>
