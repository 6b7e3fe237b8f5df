<!-- One move and what it lost. -->
<script lang="ts">
  import Crest from '../../board/Crest.svelte';
  import { briefly, capitalised } from '../../lib/words';
  import { figure } from './commentary';
  import { SIGNS, type GradedMove } from './grades';
  import type { Review } from './review.svelte';

  const { review, move }: { review: Review; move: GradedMove } = $props();
  const { number, step, judgement } = $derived(move);
  const sign = $derived(judgement && SIGNS[judgement.grade]);
</script>

<button class={sign && judgement?.grade} aria-current={review.at === number} onclick={() => review.goTo(number)}>
  <span class="number soft">{number}</span>
  <Crest colour={step.outcome.mover} />
  <span class="visually-hidden">{capitalised(step.outcome.mover)}:</span>
  <span class="name">{capitalised(briefly(step.outcome.built))}</span>
  {#if judgement}
    <span class="loss">
      {#if sign}<span aria-hidden="true">{sign}</span><span class="visually-hidden">{judgement.grade}</span>{/if}
      {judgement.grade === 'best' ? 'best' : `${judgement.loss === 0 ? '' : '−'}${figure(judgement)}`}
    </span>
  {/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    gap: 0.3em;
    align-items: center;
    width: 100%;
    min-height: 30px;
    padding: 0 6px 0 2px;
    border: 1px solid transparent;
    border-radius: 7px;
    background: var(--panel);
    font-size: 0.9rem;
    white-space: nowrap;
    outline-offset: -2px;
  }
  button[aria-current='true'] {
    border-color: var(--gold);
    background: var(--panel-raised);
  }
  .number {
    min-width: 1.1em;
    font-size: 0.8rem;
    text-align: right;
  }
  .name {
    flex: 1;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
  }
  .loss {
    color: var(--text-soft);
  }
  .slip .loss {
    color: var(--text);
  }
  .mistake .loss,
  .blunder .loss {
    color: var(--bad);
    font-weight: 700;
  }
</style>
