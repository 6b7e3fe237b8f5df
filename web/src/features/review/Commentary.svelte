<!-- The move on the board, and what there is to say about it. -->
<script lang="ts">
  import Crest from '../../board/Crest.svelte';
  import { headlineOf, remarksOf } from './commentary';
  import type { Review } from './review.svelte';

  const { review }: { review: Review } = $props();
  const { view, move, controller } = $derived(review);
  const mover = $derived((view.name === 'line' ? controller.table.turns.at(-1) : move?.step.outcome)?.mover);
</script>

<div class="commentary" role="status">
  <h2>
    {#if mover}<Crest colour={mover} />{/if}
    {headlineOf(review)}
  </h2>
  <p>
    {#each remarksOf(review) as { text, tone }, index (index)}
      <span class={tone}>{`${text} `}</span>
    {/each}
  </p>
</div>

<style>
  /* It has room for a long reason, so that the graph stays still under a finger. */
  .commentary {
    flex: none;
    min-height: 8.6em;
  }
  h2 {
    margin-bottom: 4px;
    color: var(--gold);
    font-size: 1.35rem;
  }
  .good {
    color: var(--mark-hint);
    font-weight: 700;
  }
  .bad {
    color: var(--bad);
    font-weight: 700;
  }
  .soft {
    display: block;
  }
  @media (orientation: portrait), (max-height: 700px) {
    .commentary {
      min-height: 5.75em;
      font-size: 0.95rem;
      line-height: 1.15;
    }
    h2 {
      float: left;
      margin: 0 0.5em 0 0;
      font-size: 1em;
    }
  }
</style>
