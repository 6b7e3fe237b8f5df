<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import type { Core } from '../../../core/core';
  import MiniBoard from '../../../board/MiniBoard.svelte';
  import { dateOf } from '../../../model/games/words';
  import { onlineLink } from '../../../model/links/online';
  import Crest from '../../../board/Crest.svelte';
  import Icon from '../../../lib/widgets/Icon.svelte';
  import { opponentIn, type OwnGame } from '../away/ownGames';
  import { briefPace, shownName } from '../words';
  import PaceTile from './PaceTile.svelte';

  const { core, game, onforget }: { core: Core; game: OwnGame; onforget: () => void } = $props();
  const { id, seat, summary, colour, due, deadline } = $derived(game);
  /** As it was last seen here. A game that was played on another device has none. */
  const position = $derived(seat?.position && core.bridge.viewPosition(seat.position).value);
  const opponent = $derived(opponentIn(game));

  const HOUR_MS = 3_600_000;

  const headline = $derived.by(() => {
    if (seat?.unsent) return t('online.move.unsent');
    if (!summary) return t(summary === null ? 'online.own.gone' : 'online.looking');
    if (due) return t(due === 'move' ? 'online.yourTurn' : 'lobby.own.challenge');
    if (!colour) return t('online.own.findSeat');
    if (summary.status !== 'over') return t(summary.status === 'waiting' ? 'online.waiting' : 'online.own.theirTurn');
    if (!summary.winner) return t('online.own.noWinner');
    return t('online.own.result', { won: summary.winner === colour });
  });

  /** Only near the end does it count in hours, and then it never shows more than there is. */
  function timeLeft(deadline: number): string {
    const hours = Math.max(0, Math.floor((deadline - Date.now()) / HOUR_MS));
    if (hours < 48) return t('lobby.own.hoursLeft', { count: hours });
    return t('lobby.own.daysLeft', { count: Math.round(hours / 24) });
  }

  const left = $derived(summary?.days && deadline !== null ? timeLeft(deadline) : null);
  const details = $derived(
    [
      summary && position && !left && briefPace(summary),
      summary?.tournament ? t('lobby.own.tournament') : summary?.rated && t('lobby.rated'),
      left ?? (seat && dateOf(seat.playedAt)),
    ].filter(Boolean),
  );
</script>

<li class={['surface', { 'your-turn': due }]}>
  <div>
    {#if summary && !position}<PaceTile pace={summary} />{:else}<MiniBoard position={position ?? undefined} />{/if}
  </div>
  <div class="words">
    <h3><a href={onlineLink(id)}>{headline}</a></h3>
    <p>
      {#if opponent !== null}{t('online.own.against', { name: shownName(opponent) })}{/if}
      {#if colour}<span class="side soft"><Crest {colour} /> {t('online.own.as', { colour })}</span>{/if}
    </p>
    <p class="soft">{details.join(' · ')}</p>
  </div>
  {#if summary === null || (summary && !colour && !due)}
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
