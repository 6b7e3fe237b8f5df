<!-- A finished game, as it went for one of its players. -->
<script lang="ts">
  import Crest from '../../../board/Crest.svelte';
  import { opponentOf } from '../../../core/core';
  import { t } from '../../../lib/messages/messages.svelte';
  import { onlineLink } from '../../../model/links/online';
  import { signed } from '../../../model/ratings/rating';
  import type { ListedGame } from '../net/protocol';
  import PlayerName from './PlayerName.svelte';
  import { dayOf, termsOf } from './words';

  const { game, player }: { game: ListedGame; player: string } = $props();

  const own = $derived(game.players.dark?.id === player ? 'dark' : 'light');
  const other = $derived(opponentOf(own));
  const outcome = $derived.by(() => {
    if (game.winner) return game.winner === own ? 'won' : 'lost';
    return game.ending === 'score' || game.ending === 'agreed' ? 'drawn' : 'void';
  });
  const change = $derived(game.changes && Math.round(game.changes[own]));
</script>

<a class="surface" href={onlineLink(game.id)}>
  <span class="opponent">
    <Crest colour={other} />
    <PlayerName player={game.players[other]} name={game.names[other]} linked={false} />
  </span>
  <span class="outcome {outcome}">
    {t('player.game.outcome', { outcome })}
    {#if change !== null}<span class="change">{signed(change)}</span>{/if}
  </span>
  <span class="details soft">
    <span>{termsOf(game)}{game.public ? '' : ` · ${t('player.game.private')}`}</span>
    <span class="day">
      {#if game.ending && game.ending !== 'score' && outcome !== 'void'}
        {t('player.game.ending', { ending: game.ending })} ·
      {/if}
      {dayOf(game.at)}
    </span>
  </span>
</a>

<style>
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px 12px;
    align-items: center;
    padding: 10px 14px;
    color: var(--text);
    line-height: 1.2;
    text-decoration: none;
  }
  @media (hover: hover) {
    a:hover {
      border-color: var(--gold-deep);
    }
  }
  .opponent {
    display: flex;
    gap: 0.4em;
    align-items: center;
  }
  .outcome {
    font-weight: 700;
  }
  .won {
    color: var(--good);
  }
  .lost {
    color: var(--bad);
  }
  .change {
    font-weight: 400;
  }
  .details {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0 12px;
    justify-content: space-between;
    font-size: 0.95rem;
  }
</style>
