<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import { opponentOf, type Core } from '../../../core/core';
  import MiniBoard from '../../../board/MiniBoard.svelte';
  import { dateOf } from '../../../model/games/words';
  import { onlineLink } from '../../../model/links/online';
  import type { Seat } from '../../../model/seats.svelte';
  import Crest from '../../../board/Crest.svelte';
  import Icon from '../../../lib/widgets/Icon.svelte';
  import type { Summary } from '../net/protocol';
  import { briefClock } from '../../../model/clock';
  import { shownName } from '../words';

  interface Props {
    core: Core;
    game: string;
    seat: Seat;
    /** Null if the server has no such game, and undefined until it has answered. */
    summary: Summary | null | undefined;
    yourTurn: boolean;
    onforget: () => void;
  }

  const { core, game, seat, summary, yourTurn, onforget }: Props = $props();
  const { colour, position, playedAt } = $derived(seat);
  const opponent = $derived(colour && summary?.names[opponentOf(colour)]);

  const headline = $derived.by(() => {
    if (seat.unsent) return t('online.move.unsent');
    if (!summary) return t(summary === null ? 'online.own.gone' : 'online.looking');
    if (!colour) return t('online.own.findSeat');
    if (summary.status === 'waiting') return t('online.waiting');
    if (summary.status === 'playing') return t(yourTurn ? 'online.yourTurn' : 'online.own.theirTurn');
    if (!summary.winner) return t('online.own.noWinner');
    return t('online.own.result', { won: summary.winner === colour });
  });
</script>

<li class={['surface', { 'your-turn': yourTurn }]}>
  <div><MiniBoard position={position ? core.bridge.viewPosition(position).value : undefined} /></div>
  <div class="words">
    <h3><a href={onlineLink(game)}>{headline}</a></h3>
    <p>
      {#if typeof opponent === 'string'}{t('online.own.against', { name: shownName(opponent) })}{/if}
      {#if colour}<span class="side soft"><Crest {colour} /> {t('online.own.as', { colour })}</span>{/if}
    </p>
    <p class="soft">{summary ? `${briefClock(summary.clock)} · ` : ''}{dateOf(playedAt)}</p>
  </div>
  {#if summary === null || (summary && !colour)}
    <button class="button quiet" aria-label={t('online.own.forget')} title={t('online.own.forget')} onclick={onforget}>
      <Icon name="bin" />
    </button>
  {:else}
    <Icon name="next" />
  {/if}
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: 4.6rem minmax(0, 1fr) auto;
    gap: 12px;
    align-items: center;
    padding: 8px 10px;
  }
  .your-turn {
    border-color: var(--gold-deep);
    box-shadow: inset 0 0 0 1px var(--gold-deep);
  }
  @media (hover: hover) {
    li:hover {
      border-color: var(--gold-deep);
    }
  }
  h3 {
    font-size: 1.15rem;
    line-height: 1.2;
  }
  a {
    color: var(--text);
    text-decoration: none;
  }
  .your-turn a {
    color: var(--gold);
  }
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  button {
    position: relative;
    padding: 0 0.6em;
  }
  p {
    font-size: 1rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .side {
    white-space: nowrap;
  }
</style>
