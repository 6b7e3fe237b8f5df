<!-- The round's worst moves in one row, which is always in sight. -->
<script lang="ts">
  import Crest from '../../board/Crest.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import { labelOf, lossOf } from './commentary';
  import { turningPoints } from './grades';
  import type { Review } from './review.svelte';

  const { review }: { review: Review } = $props();
  const { rounds, round, moves, survey } = $derived(review);
  const { done, total } = $derived(survey.progress);
  const running = $derived(survey.status === 'running');

  const reveal = (button: HTMLElement) => button.scrollIntoView({ block: 'nearest', inline: 'nearest' });
</script>

<div class={['row', { running }]} style:--done={done / total}>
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
      <p class="soft">
        {#if moves.every(({ judgement }) => judgement)}
          {t('review.noMistake')}
        {:else}
          {running ? t('review.progress', { status: survey.status, done, total }) : t('review.noneSoFar')}
        {/if}
      </p>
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
  /* On a small phone the findings, with their own progress bar, are out of sight. */
  @media (orientation: portrait) and (max-height: 700px) {
    .running {
      position: relative;
    }
    .running::after {
      content: '';
      position: absolute;
      inset: auto 0 -4px;
      height: 3px;
      background: linear-gradient(to right, var(--gold) calc(var(--done) * 100%), var(--border) 0);
    }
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
