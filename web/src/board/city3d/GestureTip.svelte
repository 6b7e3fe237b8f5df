<!-- Says how to look round, for a few seconds, the first time that the city appears. -->
<script lang="ts" module>
  let told = $state(false);
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import { device } from '../../lib/device.svelte';

  const SHOWN_MS = 7000;

  onMount(() => {
    const timer = setTimeout(() => (told = true), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if !told}<p>{t('board.gestures', { device: device() })}</p>{/if}

<style>
  p {
    position: absolute;
    inset: auto 0 51px;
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
