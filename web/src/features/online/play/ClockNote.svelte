<!-- Says why the clocks are not falling, when they ought to be, and how long a first move may take. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import { delayLeft, faceOf, firstMoveLeft } from './clock';
  import Countdown from './Countdown.svelte';
  import { now } from '../../../lib/now';
  import type { OnlineGame } from './onlineGame.svelte';

  const { game }: { game: OnlineGame } = $props();
  const { session, terms } = $derived(game);
  const { moved, ending } = $derived(session.story);
  const clocks = $derived(moved.dark && moved.light && !ending ? session.clocks : null);
  const delay = $derived(clocks?.running && !terms.days ? Math.ceil(delayLeft(clocks, now()) / 1000) : 0);
  const awaited = $derived(!clocks && !ending && session.live && !session.pending ? session.clocks : null);
  const firstMove = $derived(awaited && firstMoveLeft(awaited, now()));
  const mover = $derived(session.match?.position.toMove);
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
  {:else if firstMove !== null && mover}
    {const given = $derived({ left: faceOf(terms, firstMove), forfeit: terms.tournament !== null })}
    {#if mover === game.you}
      <span class={{ costly: given.forfeit }}><Countdown key="online.clock.yourFirstMove" {given} /></span>
    {:else}
      <Countdown key="online.clock.firstMove" given={{ left: given.left }} />
    {/if}
  {/if}
</p>

<style>
  p {
    padding: 0 4px;
    color: var(--text-soft);
    font-size: 0.95rem;
    line-height: 1.15;
  }
  .costly {
    color: var(--gold);
  }
</style>
