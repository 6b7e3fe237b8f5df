<script lang="ts">
  import { answerInWords } from '../../core/rulings';
  import { pivotOf, squareName } from '../../lib/cells';
  import { device } from '../../lib/device.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import { reasonInWords } from './reasons';
  import type { Why } from './why.svelte';

  const { why, onclose }: { why: Why; onclose: () => void } = $props();
</script>

<section class="why" aria-label={t('why.title')}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls on a small screen, so the keyboard must reach it) -->
  <div class="text" tabindex="0">
    {#if why.advocacy}
      {const { move, merits, ...sides } = $derived(why.advocacy)}
      <div role="status">
        <strong class="better">{t('why.move', { kind: move.kind, square: squareName(pivotOf(move.cells)) })}</strong>
        {#each merits as merit (merit.motif)}<p>{reasonInWords(merit, sides)}</p>{/each}
      </div>
    {:else if why.answer}
      {const words = $derived(answerInWords(why.answer))}
      <strong>{words[0]}</strong>
      {#each words.slice(1) as reason (reason)}<p>{reason}</p>{/each}
    {:else}
      <strong>{t('why.prompt', { device: device() })}</strong>
    {/if}
  </div>
  <button class="button quiet" aria-label={t('why.close')} onclick={onclose}><Icon name="close" /></button>
</section>

<style>
  .why {
    display: flex;
    align-items: start;
    max-height: 100%;
    border: 1px solid var(--gold-deep);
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
    min-width: var(--target);
    padding: 0;
  }
  .better {
    color: var(--mark-hint);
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
