<!-- An estimate in short: the leader's crest, the margin, and a tick for a proof. -->
<script lang="ts">
  import Crest from '../../board/Crest.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import { inWords, type Estimate } from '../../table/study/estimate';

  const { estimate }: { estimate: Estimate } = $props();
  const { leader, by, proven } = $derived(estimate);
  const label = $derived(proven ? t('analysis.provenEstimate', { estimate: inWords(estimate) }) : inWords(estimate));
</script>

<span class={['margin', { proven }]} role="img" aria-label={label} title={label}>
  {#if leader}<Crest colour={leader} />+{/if}{by}{#if proven}<Icon name="check" />{/if}
</span>

<style>
  .margin {
    display: inline-flex;
    gap: 0.15em;
    align-items: center;
    font-variant-numeric: lining-nums tabular-nums;
    white-space: nowrap;
  }
  .proven {
    color: var(--good);
  }
  .margin :global(svg) {
    width: 0.9em;
    height: 0.9em;
  }
</style>
