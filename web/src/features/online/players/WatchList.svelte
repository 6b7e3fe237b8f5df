<!-- The public games in play. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Core } from '../../../core/core';
  import { t } from '../../../lib/messages/messages.svelte';
  import ClubPage from '../ClubPage.svelte';
  import { connect } from '../net/connect';
  import { Pages } from '../net/pages.svelte';
  import { watchListReply } from '../net/protocol';
  import LiveCard from './LiveCard.svelte';
  import More from './More.svelte';

  const { core }: { core: Core } = $props();

  const REFRESH_MS = 4000;

  const connection = connect({ greeted: (): void => void games.reload() });
  const games = Pages.of(
    (after) => connection.request({ type: 'watch-list', after }, watchListReply),
    (reply) => reply.games,
  );

  onMount(() => {
    const timer = setInterval(() => document.hidden || games.loading || void games.reload(), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<ClubPage title={t('player.watch')} tab="watch" {connection}>
  <ul class="watch">
    {#each games.items ?? [] as game (game.id)}<li><LiveCard {core} {game} /></li>{/each}
  </ul>
  <More pages={games} empty={t('player.watch.none')} />
</ClubPage>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    gap: clamp(8px, 1.4vw, 16px);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
