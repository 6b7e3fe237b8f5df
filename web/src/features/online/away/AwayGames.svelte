<!-- The online games that must be followed from other screens: one with an unsent move, and one under review. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t, withExtraWords } from '../../../lib/messages/messages.svelte';
  import { routeOf, router, type Route } from '../../../lib/router/router.svelte';
  import type { App } from '../../../model/app.svelte';

  const { app }: { app: App } = $props();

  /** A move that another tab is sending is gone by then. */
  const OVERDUE_MS = 1000;

  const gameAt = ({ name, parameters }: Route) => (name === 'online' ? parameters.get('game') : null);
  const atTable = $derived(gameAt(router.route));

  let reviewed = $state<string | null>(null);
  $effect(() => {
    const game = gameAt(routeOf(router.opener)) ?? untrack(() => reviewed);
    reviewed = ['review', 'analysis'].includes(router.route.name) ? game : null;
  });

  /** A string, so that only a change of games restarts the wait. */
  const unsent = $derived(app.seats.all.flatMap(({ game, unsent }) => (unsent ? game : [])).join(' '));
  let overdue = $state.raw<string[]>([]);
  $effect(() => {
    const games = unsent.split(' ');
    const timer = setTimeout(() => (overdue = games), unsent ? OVERDUE_MS : 0);
    return () => clearTimeout(timer);
  });

  const games = $derived(
    app.seats.all
      .filter(({ game, unsent }) => game !== atTable && (game === reviewed || (unsent && overdue.includes(game))))
      .map(({ game }) => game),
  );

  async function load() {
    try {
      return await withExtraWords(import('../OnlineScreen.svelte'));
    } catch {
      if (unsent) app.storage.tell(t('online.away.notLoaded'));
      return null;
    }
  }

  function guardUnsavedMove(event: BeforeUnloadEvent) {
    if (app.seats.unsavedMoves.size > 0) event.preventDefault();
  }
</script>

<svelte:window onbeforeunload={guardUnsavedMove} />

{#if games.length > 0}
  {#await load() then online}
    {#if online}
      <aside aria-label={t('online.games')}>
        {#each games as id (id)}<online.AwayGame {app} {id} />{/each}
      </aside>
    {/if}
  {/await}
{/if}

<style>
  aside {
    position: fixed;
    /* It leaves the board and the back arrow in view. */
    inset: 2px 6px auto 44px;
    z-index: 2;
    display: grid;
    grid-template-columns: minmax(0, 26rem);
    justify-content: center;
    pointer-events: none;
  }
</style>
