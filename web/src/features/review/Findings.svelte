<!-- The graph and every move of one round. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { COLOURS, type Colour } from '../../core/types';
  import Crest from '../../board/Crest.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import { figureOf } from '../../table/study/estimate';
  import Graph from './Graph.svelte';
  import MoveButton from './MoveButton.svelte';
  import type { Review } from './review.svelte';

  /** The children are the buttons for what else can be done with the game. */
  const { review, onresume, children }: { review: Review; onresume: () => void; children: Snippet } = $props();
  const { survey, moves, you } = $derived(review);

  function averageLoss(colour: Colour): string {
    const losses = moves.flatMap(({ step, judgement }) =>
      judgement && step.outcome.mover === colour ? [judgement.loss] : [],
    );
    if (losses.length === 0) return '';
    return t('review.average', { loss: figureOf(losses.reduce((a, b) => a + b) / losses.length, false) });
  }
</script>

<div class="findings">
  {#if survey.status !== 'done'}
    {const { done, total } = $derived(survey.progress)}
    <div class="progress">
      <span id="review-progress" class="soft">{t('review.progress', { status: survey.status, done, total })}</span>
      <progress value={done} max={total} aria-labelledby="review-progress"></progress>
      <button class="button" onclick={() => (survey.status === 'running' ? survey.stop() : onresume())}>
        {t(survey.status === 'running' ? 'common.cancel' : 'review.resume')}
      </button>
    </div>
  {/if}
  <Graph {review} />
  <div class="columns">{@render children()}</div>
  <section aria-labelledby="review-moves">
    <h3 id="review-moves">{t('review.everyMove')}</h3>
    <div class="columns">
      {#each COLOURS as colour (colour)}
        <h4>
          <Crest {colour} />
          {colour === you ? t('review.you') : t('common.colour', { colour })}
          <span class="soft">{averageLoss(colour)}</span>
        </h4>
      {/each}
      {#each moves as move (move.number)}
        <div class={move.step.outcome.mover}><MoveButton {review} {move} /></div>
      {/each}
    </div>
  </section>
</div>

<style>
  .findings {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .progress {
    display: flex;
    gap: 6px;
    align-items: center;
    font-size: 0.9rem;
  }
  progress {
    flex: 1;
    min-width: 0;
  }
  .findings :global(.button) {
    padding: 0 0.7em;
    font-size: 0.9rem;
    outline-offset: -3px;
  }
  h3 {
    margin-bottom: 3px;
    color: var(--gold);
    font-size: 1rem;
  }
  h4 {
    margin: 0;
    font-size: 0.9rem;
  }
  h4 span {
    font-weight: 400;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 3px 6px;
  }
  .dark {
    grid-column: 1;
  }
  .light {
    grid-column: 2;
  }
  @media (orientation: portrait) {
    .findings {
      gap: 5px;
    }
  }
</style>
