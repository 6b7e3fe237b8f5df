<!-- The graph, the turning points and every move of one round. -->
<script lang="ts">
  import { COLOURS, type Colour } from '../../core/types';
  import Crest from '../../board/Crest.svelte';
  import { capitalised } from '../../lib/words';
  import { turningPoints } from './grades';
  import Graph from './Graph.svelte';
  import MoveButton from './MoveButton.svelte';
  import type { Review } from './review.svelte';

  const { review, onresume }: { review: Review; onresume: () => void } = $props();
  const { survey, rounds, moves, you } = $derived(review);

  const STATES = { running: 'Analysing', stopped: 'Stopped at', failed: 'The engine failed at' };

  function averageLoss(colour: Colour): string {
    const losses = moves.flatMap(({ step, judgement }) =>
      judgement && step.outcome.mover === colour ? [judgement.loss] : [],
    );
    return losses.length > 0 ? `−${(losses.reduce((a, b) => a + b) / losses.length).toFixed(1)} a move` : '';
  }
</script>

<div class="findings">
  {#if survey.status !== 'done'}
    {const { done, total } = $derived(survey.progress)}
    <div class="progress">
      <span id="review-progress" class="soft">{STATES[survey.status]} {done} of {total}</span>
      <progress value={done} max={total} aria-labelledby="review-progress"></progress>
      <button class="button" onclick={() => (survey.status === 'running' ? survey.stop() : onresume())}>
        {survey.status === 'running' ? 'Cancel' : 'Resume'}
      </button>
    </div>
  {/if}
  {#if rounds.length > 1}
    <div class="rounds" role="group" aria-label="Round">
      {#each rounds as round, index (index)}
        <button class="button" aria-pressed={round === review.round} onclick={() => review.goTo(0, round)}>
          Round {index + 1}
        </button>
      {/each}
    </div>
  {/if}
  <Graph {review} />
  <section aria-label="Turning points">
    <h3>Turning points</h3>
    <div class="columns">
      {#each COLOURS as colour (colour)}
        <div class="side">
          <h4>
            <Crest {colour} />
            {colour === you ? 'You' : capitalised(colour)} <span class="soft">{averageLoss(colour)}</span>
          </h4>
          {#each turningPoints(moves, colour) as move (move.number)}
            <MoveButton {review} {move} />
          {:else}
            <p class="soft">{moves.every(({ judgement }) => judgement) ? 'No real mistake.' : 'None so far.'}</p>
          {/each}
        </div>
      {/each}
    </div>
  </section>
  <section aria-label="Every move">
    <h3>Every move, and what it lost</h3>
    <div class="columns">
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
  .progress,
  .rounds {
    display: flex;
    gap: 6px;
    align-items: center;
    font-size: 0.9rem;
  }
  .rounds {
    flex-wrap: wrap;
  }
  progress {
    flex: 1;
    min-width: 0;
    accent-color: var(--gold);
  }
  .button {
    min-height: 30px;
    padding: 0 0.7em;
    outline-offset: -2px;
  }
  .rounds .button {
    flex: 1 0 auto;
  }
  .button[aria-pressed='true'] {
    border-color: var(--gold);
    color: var(--gold);
  }
  h3 {
    margin-bottom: 3px;
    color: var(--gold);
    font-size: 1rem;
  }
  h4,
  p {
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
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    align-content: start;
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
