<!-- A game in play, as a small board that leads to it. -->
<script lang="ts">
  import Crest from '../../../board/Crest.svelte';
  import MiniBoard from '../../../board/MiniBoard.svelte';
  import type { Core } from '../../../core/core';
  import { COLOURS } from '../../../core/types';
  import { t } from '../../../lib/messages/messages.svelte';
  import { onlineLink } from '../../../model/links/online';
  import type { LiveGame } from '../net/protocol';
  import PlayerName from './PlayerName.svelte';
  import { termsOf } from './words';

  const { core, game }: { core: Core; game: LiveGame } = $props();

  // Strings, so that the city is drawn again only after a move.
  const { rules, position: text, round, to_move: toMove } = $derived(game.board);
  const position = $derived(core.bridge.viewPosition({ rules, text }).value);
</script>

<a class="surface" href={onlineLink(game.id)}>
  <MiniBoard {position} ruled />
  <span class="words">
    {#each COLOURS as colour (colour)}
      <span class={['side', { moving: colour === toMove }]}>
        <Crest {colour} />
        <PlayerName player={game.players[colour]} name={game.names[colour]} linked={false} />
      </span>
    {/each}
    <!-- Beside “Tournament”, the game’s round would be taken for the tournament’s. -->
    <span class="soft">{game.tournament ? '' : `${t('player.game.round', { round })} · `}{termsOf(game)}</span>
    {#if toMove}<span class="visually-hidden">{t('player.game.toMove', { colour: toMove })}</span>{/if}
  </span>
</a>

<style>
  a {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px 10px;
    align-content: start;
    padding: 10px;
    color: var(--text);
    line-height: 1.2;
    text-decoration: none;
  }
  @media (hover: hover) {
    a:hover {
      border-color: var(--gold-deep);
    }
  }
  @media (max-width: 33rem) {
    a {
      grid-template-columns: 38% minmax(0, 1fr);
      align-items: center;
      padding: 8px;
    }
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }
  .side {
    display: flex;
    gap: 0.4em;
    align-items: center;
  }
  .moving {
    color: var(--gold);
  }
  .soft {
    font-size: 0.95rem;
  }
</style>
