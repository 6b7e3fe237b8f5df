<!-- All that online games do on other screens: say whose move it is, call the player, send a move, take an offer. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import { routeOf, router } from '../../../lib/router/router.svelte';
  import type { App } from '../../../model/app.svelte';
  import AwayGame from './AwayGame.svelte';
  import Calls from './Calls.svelte';
  import Signs from './Signs.svelte';
  import { standingOf, type Standing } from './standing';
  import { gameAt, isProjector } from './summons';
  import { turnsOf } from './turns.svelte';
  import Watch from './Watch.svelte';

  const { app, onstanding }: { app: App; onstanding: (standing: Standing | null) => void } = $props();
  const turns = untrack(() => turnsOf(app));

  /** A move that another tab is sending is gone by then. */
  const OVERDUE_MS = 1000;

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

  /** The games that must be followed from here: one with an unsent move, and one under review. */
  const followed = $derived(
    app.seats.all
      .filter(({ game, unsent }) => game !== atTable && (game === reviewed || (unsent && overdue.includes(game))))
      .map(({ game }) => game),
  );

  $effect(() => onstanding(standingOf(turns.games)));

  let height = $state(0);

  function guardUnsavedMove(event: BeforeUnloadEvent) {
    if (app.seats.unsavedMoves.size > 0) event.preventDefault();
  }
</script>

<svelte:window onbeforeunload={guardUnsavedMove} />

<!-- A projector is often signed in as an organiser who plays on a phone, and the room is not to see their affairs. -->
{#if !isProjector(router.route)}
  <Watch {app} {atTable} />
  <Signs {turns} {atTable} />
  <!-- Room for the page's end to scroll clear of the notes. -->
  <div class="room" style:height="{height}px"></div>
  <aside aria-label={t('online.games')} bind:offsetHeight={height}>
    {#each followed as id (id)}<AwayGame {app} {id} />{/each}
    <div aria-live="polite"><Calls {app} hushed={(reviewed && app.seats.get(reviewed)?.next) ?? null} /></div>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    inset: auto 8px env(safe-area-inset-bottom);
    z-index: 2;
    display: grid;
    grid-template-columns: minmax(0, 26rem);
    justify-content: end;
    pointer-events: none;
  }
  aside :global(.proposal) {
    margin-bottom: 8px;
    box-shadow: 0 6px 24px var(--drop-shadow);
    pointer-events: auto;
  }
  /* A table doesn't scroll, and has its buttons at the bottom. This leaves the squares, clocks and back arrow in view. */
  :global(body:has(main.screen)) {
    aside {
      inset: 0 4px auto 48px;
      justify-content: start;
    }
    aside :global(.proposal) {
      padding-block: 0;
    }
    .room {
      display: none;
    }
  }
</style>
