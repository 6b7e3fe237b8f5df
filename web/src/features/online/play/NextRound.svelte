<!-- For a player who is still looking at the last round: what the next one is costing them. -->
<script lang="ts">
  import { counted } from '../../../lib/words';
  import { clockFace, delayLeft, timeLeft } from './clock';
  import { now } from './now';
  import type { OnlineGame } from './onlineGame.svelte';

  const { game }: { game: OnlineGame } = $props();
  const { session, you } = $derived(game);
  const clocks = $derived(
    you && session.clocks?.running === you && session.clocks.lostAt === undefined ? session.clocks : null,
  );
  const delay = $derived(clocks ? Math.ceil(delayLeft(clocks, now()) / 1000) : null);
</script>

<p class={['next-round', { costly: delay === 0 }]}>
  <span role="status">
    Round {session.story.rounds.length} has begun{session.yourTurn ? ', and it is your turn' : ''}.
    {#if delay === 0}Your clock is running:{:else if delay}Your clock starts in{/if}
  </span>
  {#if clocks && you}
    <strong role="timer">{delay ? counted(delay, 'second') : clockFace(timeLeft(clocks, you, now()))}</strong>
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
  strong {
    font-variant-numeric: lining-nums tabular-nums;
    white-space: nowrap;
  }
  .costly {
    border-color: var(--bad);
    color: var(--bad);
  }
</style>
