<!-- For a player who is still looking at the last round: what the next one is costing them. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import { delayLeft, faceOf, timeLeft } from './clock';
  import Countdown from './Countdown.svelte';
  import { now } from '../../../lib/now';
  import type { OnlineGame } from './onlineGame.svelte';

  const { game }: { game: OnlineGame } = $props();
  const { session, terms, you } = $derived(game);
  const clocks = $derived(
    you && session.clocks?.running === you && session.clocks.lostAt === undefined ? session.clocks : null,
  );
  const delay = $derived(clocks && !terms.days ? Math.ceil(delayLeft(clocks, now()) / 1000) : null);
</script>

<p class={['next-round', { costly: delay === 0 }]} role="status">
  {#if terms.tournament}{t('online.gameGoesOn')}{/if}
  {t('online.roundBegun', { round: session.story.rounds.length, yours: session.yourTurn })}
  {#if delay}
    <Countdown key="online.clock.yoursStarts" given={{ seconds: delay }} />
  {:else if clocks && you}
    <Countdown key="online.clock.running" given={{ left: faceOf(terms, timeLeft(clocks, you, now())) }} />
  {/if}
</p>

<style>
  p {
    padding: 6px 10px;
    border: 1px solid var(--gold-deep);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 1rem;
    line-height: 1.15;
  }
  .costly {
    border-color: var(--bad);
    color: var(--bad);
  }
</style>
