<!-- The round's worst moves in one row, which is always in sight. -->
<script lang="ts">
  import Crest from '../../board/Crest.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import { labelOf, lossOf } from './commentary';
  import { turningPoints } from './grades';
  import type { Review } from './review.svelte';

  const { review }: { review: Review } = $props();
  const { rounds, round, moves } = $derived(review);

  const reveal = (button: HTMLElement) => button.scrollIntoView({ block: 'nearest', inline: 'nearest' });
</script>

<div class="row">
  {#if rounds.length > 1}
    <select
      aria-label={t('review.chooseRound')}
      value={rounds.indexOf(round)}
      onchange={({ currentTarget }) => review.goTo(0, rounds[currentTarget.selectedIndex])}
    >
      {#each rounds.keys() as index (index)}
        <option value={index}>{t('review.round', { number: index + 1 })}</option>
      {/each}
    </select>
  {/if}
  <section class="turning-points" aria-label={t('review.turningPoints')}>
    {#each turningPoints(moves) as move (move.number)}
      {const current = $derived(review.at === move.number)}
      <button aria-current={current} onclick={() => review.goTo(move.number)} {@attach current && reveal}>
        <span class="visually-hidden">{labelOf(move)}</span>
        <span aria-hidden="true"><Crest colour={move.step.outcome.mover} /> {move.number}</span>
        <strong aria-hidden="true">{move.judgement && lossOf(move.judgement)}</strong>
      </button>
    {:else}
      <p class="soft">{t(moves.every(({ judgement }) => judgement) ? 'review.noMistake' : 'review.noneSoFar')}</p>
    {/each}
  </section>
</div>

<style>
  .row,
  section {
    display: flex;
    gap: 3px;
    align-items: center;
    min-height: var(--target);
    font-size: 0.9rem;
  }
  section {
    flex: 1;
    overflow-x: auto;
    scrollbar-width: none;
  }
  select,
  button {
    height: var(--target);
    border: 1px solid var(--border);
    border-radius: 7px;
    background: var(--panel);
    outline-offset: -3px;
  }
  button {
    position: relative;
    display: grid;
    flex: 1 0 var(--target);
    align-content: center;
    max-width: 80px;
    padding: 0;
    line-height: 1.15;
    white-space: nowrap;
    scroll-margin-inline: 24px;
  }
  button[aria-current='true'] {
    border-color: var(--gold);
    background: var(--panel-raised);
    box-shadow: inset 0 0 0 1px var(--gold);
  }
  strong {
    color: var(--bad);
  }
  p {
    padding-left: 4px;
    line-height: 1.15;
  }
</style>
