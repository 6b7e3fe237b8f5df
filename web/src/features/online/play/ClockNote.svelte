<!-- Says why the clocks are not falling, when they ought to be. -->
<script lang="ts">
  import { counted } from '../../../lib/words';
  import { delayLeft } from './clock';
  import { now } from './now';
  import type { OnlineGame } from './onlineGame.svelte';

  const { game }: { game: OnlineGame } = $props();
  const { moved, ending } = $derived(game.session.story);
  const clocks = $derived(moved.dark && moved.light && !ending ? game.session.clocks : null);
  const delay = $derived(clocks?.running ? Math.ceil(delayLeft(clocks, now()) / 1000) : 0);
</script>

<p class="clock-note">
  <span role="status">
    {#if clocks?.lostAt !== undefined}
      Clocks as last seen. They run on unless the server is down.
    {:else if clocks && !clocks.running}
      The clocks stand still until the server can store moves.
    {:else if clocks?.running && delay > 0}
      {clocks.running === game.you ? 'Your' : `${game.nameOf(clocks.running)}’s`} clock starts in
    {/if}
  </span>
  {#if delay > 0 && clocks?.lostAt === undefined}<strong role="timer">{counted(delay, 'second')}</strong>{/if}
</p>

<style>
  p {
    padding: 0 4px;
    color: var(--text-soft);
    font-size: 0.95rem;
    line-height: 1.15;
  }
  strong {
    font-variant-numeric: lining-nums tabular-nums;
    white-space: nowrap;
  }
</style>
