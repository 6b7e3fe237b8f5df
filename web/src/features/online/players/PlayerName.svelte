<!-- A player's name as a link to the profile, with the rating and the marks of a provisional one and of a bot. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import { playerLink } from '../../../model/links/club';
  import type { Player } from '../net/protocol';
  import Rating from './Rating.svelte';

  interface Props {
    /** Null for a guest, and for a player who has been deleted. */
    player: Player | null;
    /** A guest's name. */
    name?: string | null;
    /** Off inside another link or a button, and in a line too low for a finger. */
    linked?: boolean;
    rating?: boolean;
  }

  const { player, name = null, linked = true, rating = true }: Props = $props();

  const shown = $derived((player?.name ?? name) || t('online.anonymous'));
</script>

<span class="player">
  {#if player && linked}
    <a class="name" href={playerLink(player.id)}><bdi>{shown}</bdi></a>
  {:else}
    <span class="name"><bdi>{shown}</bdi></span>
  {/if}
  {#if player?.bot}<span class="bot">{t('player.bot')}</span>{/if}
  {#if player && rating}<span class="rating soft"><Rating {player} /></span>{/if}
</span>

<style>
  .player {
    overflow-wrap: anywhere;
  }
  .name {
    font-weight: 700;
  }
  a.name {
    display: inline-block;
    align-content: center;
    min-width: var(--target);
    min-height: var(--target);
    color: inherit;
    text-decoration-color: var(--gold-deep);
    text-underline-offset: 0.2em;
  }
  .bot,
  .rating {
    display: inline-block;
    margin-inline-start: 0.15em;
    white-space: nowrap;
  }
  .bot {
    padding: 0 0.4em;
    border: 1px solid var(--gold-deep);
    border-radius: 0.4em;
    color: var(--gold);
    font-size: 0.8em;
    font-weight: 700;
  }
  .rating {
    font-weight: 400;
  }
</style>
