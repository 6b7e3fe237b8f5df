<!-- Light's sign is a circle and Dark's a diamond, centred on the origin. -->
<script lang="ts">
  import type { Side } from './scene';

  const { side, size }: { side: Side; size: number } = $props();
  const reach = $derived(size * 1.25);
</script>

{#if side === 'light'}
  <circle r={size} />
{:else}
  <path d="M0,{-reach}L{reach},0L0,{reach}L{-reach},0Z" />
{/if}
