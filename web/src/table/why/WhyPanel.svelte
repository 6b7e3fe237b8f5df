<script lang="ts">
  import { answerInWords } from '../../core/rulings';
  import Icon from '../../lib/widgets/Icon.svelte';
  import type { Why } from './why.svelte';

  const { why, touch, onclose }: { why: Why; touch: boolean; onclose: () => void } = $props();
</script>

<section class="why" aria-label="Why?">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls on a small screen, so the keyboard must reach it) -->
  <div class="text" tabindex="0">
    {#if why.answer}
      {const words = $derived(answerInWords(why.answer))}
      <strong>{words[0]}</strong>
      {#each words.slice(1) as reason (reason)}<p>{reason}</p>{/each}
    {:else}
      <strong>{touch ? 'Tap' : 'Point at'} any square to learn whose it is, and why.</strong>
    {/if}
  </div>
  <button class="button quiet" aria-label="Close the answer" onclick={onclose}><Icon name="close" /></button>
</section>

<style>
  .why {
    display: flex;
    align-items: start;
    max-height: 100%;
    border: 1px solid var(--mark-hint);
    border-radius: var(--radius);
    background: var(--panel);
    animation: appear 0.15s;
  }
  .text {
    flex: 1;
    align-self: stretch;
    padding: 10px 0 10px 14px;
    overflow-y: auto;
  }
  p {
    margin-top: 6px;
  }
  p + p {
    color: var(--text-soft);
  }
  .button {
    min-height: 36px;
    padding: 0 9px;
  }
  @media (orientation: portrait), (max-height: 700px) {
    .text {
      padding: 3px 0 3px 8px;
      font-size: 0.85rem;
      line-height: 1.15;
    }
    p {
      display: inline;
      margin-left: 0.25em;
    }
  }
</style>
