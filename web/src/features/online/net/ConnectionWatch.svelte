<!-- Wakes the connection when the page or the network comes back, and says when it is lost. -->
<script lang="ts">
  import Rich from '../../../lib/messages/Rich.svelte';
  import type { Connection } from './connection.svelte';

  const { connection }: { connection: Connection } = $props();
  const wake = () => connection.wake();
</script>

<svelte:window ononline={wake} onoffline={wake} />
<svelte:document onvisibilitychange={() => document.hidden || wake()} />

<div class="connection" role="alert">
  {#if connection.status === 'lost'}
    <p><span class="spinner"></span><span><Rich key="online.connection.lost" /></span></p>
  {:else if connection.status === 'incompatible'}
    <p><span><Rich key="online.connection.updated" /></span></p>
  {/if}
</div>

<style>
  .connection {
    position: fixed;
    inset: 3px 0 auto;
    z-index: 2;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }
  p {
    display: flex;
    gap: 0.4em;
    align-items: center;
    padding: 0.25em 1em;
    border: 1px solid var(--bad);
    border-radius: 2em;
    background: var(--panel);
    box-shadow: 0 4px 16px var(--drop-shadow);
    font-size: 1rem;
  }
  p :global(b) {
    color: var(--bad);
  }
  .spinner {
    flex: none;
    width: 0.9em;
    height: 0.9em;
    border: 2px solid var(--bad);
    border-top-color: transparent;
    border-radius: 50%;
    animation: spin 1s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
