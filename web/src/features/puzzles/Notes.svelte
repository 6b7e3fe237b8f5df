<!-- Below the verdict: a hint while the puzzle is open, and the moves once it is done. -->
<script lang="ts">
  import { listed, t } from '../../lib/messages/messages.svelte';
  import type { Attempt } from './attempt.svelte';
  import { hintOf, lineOf, spaced } from './narration';
  import { isBest } from './verdicts';

  const { attempt, news }: { attempt: Attempt; news: string } = $props();
  const { opening, puzzle, phase } = $derived(attempt);

  const turns = $derived(attempt.controller.table.turns);
  const best = $derived(opening.filter(isBest));
  const others = $derived(best.filter(({ move }) => move !== turns[0]?.turn));
</script>

<div class="notes">
  <p class="news" aria-live="polite">
    {#if phase === 'thinking' && attempt.hints > 0}{hintOf(attempt)}{:else if attempt.isOver}{news}{/if}
  </p>
  {#if attempt.isOver || phase === 'showing'}
    <ol>
      {#each turns as outcome, index (index)}
        <li class={{ soft: outcome.mover !== attempt.player }}>{lineOf(outcome)}</li>
      {/each}
    </ol>
  {/if}
  {#if attempt.isOver}
    <p class="soft">
      {t('puzzle.onlyRight', { count: best.length, all: opening.length })}
      {#if others.length > 0 && puzzle.theme !== 'pack'}
        {t('puzzle.justAsGood', {
          moves: listed(others.map(({ kind, move }) => t('puzzle.placed', { kind, squares: spaced(move) }))),
        })}
      {/if}
    </p>
  {:else if phase === 'thinking' && attempt.hints === 0}
    <p class="soft">{t('puzzle.anyBest')}</p>
  {/if}
</div>

<style>
  .notes {
    font-size: 0.95rem;
    line-height: 1.2;
  }
  .news:not(:empty) {
    margin-bottom: 0.4em;
    color: var(--mark-hint);
    font-weight: 700;
  }
  ol {
    margin: 0 0 0.4em;
    padding-left: 1.4em;
  }
</style>
