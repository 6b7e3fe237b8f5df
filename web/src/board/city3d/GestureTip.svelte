<!-- Says how to look round, for a few seconds, the first time that the city appears. -->
<script lang="ts" module>
  let told = $state(false);
</script>

<script lang="ts">
  import { onMount } from 'svelte';

  const SHOWN_MS = 7000;
  const tip = matchMedia('(pointer: coarse)').matches
    ? 'Two fingers turn the city and zoom.'
    : 'With nothing in hand, drag to look round and scroll to zoom.';

  onMount(() => {
    const timer = setTimeout(() => (told = true), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if !told}<p>{tip}</p>{/if}

<style>
  p {
    position: absolute;
    inset: auto 0 41px;
    width: fit-content;
    margin-inline: auto;
    padding: 0 0.7em;
    border-radius: var(--radius);
    background: var(--panel);
    color: var(--text-soft);
    font-size: 0.875rem;
    text-align: center;
    pointer-events: none;
  }
</style>
