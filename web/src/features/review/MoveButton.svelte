<!-- One move and what it lost. -->
<script lang="ts">
  import Crest from '../../board/Crest.svelte';
  import { capitalised, t } from '../../lib/messages/messages.svelte';
  import { briefly } from '../../lib/words';
  import { labelOf, lossOf } from './commentary';
  import { SIGNS, type GradedMove } from './grades';
  import type { Review } from './review.svelte';

  const { review, move }: { review: Review; move: GradedMove } = $props();
  const { number, step, judgement } = $derived(move);
  const sign = $derived(judgement && SIGNS[judgement.grade]);
</script>

<button class={judgement?.grade} aria-current={review.at === number} onclick={() => review.goTo(number)}>
  <span class="visually-hidden">{labelOf(move)}</span>
  <span class="number soft" aria-hidden="true">{number}</span>
  <Crest colour={step.outcome.mover} />
  <span class="name" aria-hidden="true">{capitalised(briefly(step.outcome.built))}</span>
  {#if judgement}
    <span class="loss" aria-hidden="true">
      {sign}
      {judgement.grade === 'best' ? t('review.bestMark') : lossOf(judgement)}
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
  @media (pointer: coarse), (max-width: 600px) {
    button {
      min-height: var(--target);
    }
  }
  .number {
    min-width: 1.1em;
    font-size: 0.8rem;
    text-align: right;
  }
  .name {
    flex: 1;
    line-height: 1.05;
    text-align: left;
    white-space: normal;
  }
  .loss {
    color: var(--text-soft);
  }
  .best .loss {
    color: var(--mark-hint);
  }
  .slip .loss {
    color: var(--text);
  }
  .mistake .loss,
  .blunder .loss {
    color: var(--bad);
    font-weight: 700;
  }
  @media (max-width: 600px) {
    button {
      display: grid;
      grid-template-columns: auto auto 1fr;
      row-gap: 0;
      align-content: center;
    }
    .loss {
      grid-column: 3;
      line-height: 1.1;
      text-align: left;
    }
  }
</style>
