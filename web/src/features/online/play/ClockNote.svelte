<!-- Says why the clocks are not falling, when they ought to be. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import { delayLeft } from './clock';
  import Countdown from './Countdown.svelte';
  import { now } from '../../../lib/now';
  import type { OnlineGame } from './onlineGame.svelte';

  const { game }: { game: OnlineGame } = $props();
  const { moved, ending } = $derived(game.session.story);
  const clocks = $derived(moved.dark && moved.light && !ending ? game.session.clocks : null);
  const delay = $derived(clocks?.running ? Math.ceil(delayLeft(clocks, now()) / 1000) : 0);
</script>

<p class="clock-note" role="status">
  {#if clocks?.lostAt !== undefined}
    {t('online.clock.unknown')}
  {:else if clocks && !clocks.running}
    {t('online.clock.still')}
  {:else if clocks?.running === game.you && delay > 0}
    <Countdown key="online.clock.yoursStarts" given={{ seconds: delay }} />
  {:else if clocks?.running && delay > 0}
    <Countdown key="online.clock.theirsStarts" given={{ colour: clocks.running, seconds: delay }} />
  {/if}
</p>

<style>
  p {
    padding: 0 4px;
    color: var(--text-soft);
    font-size: 0.95rem;
    line-height: 1.15;
  }
</style>
