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

  function guardUnsavedMove(event: BeforeUnloadEvent) {
    if (app.seats.unsavedMoves.size > 0) event.preventDefault();
  }
</script>

<svelte:window onbeforeunload={guardUnsavedMove} />

<!-- A projector is often signed in as an organiser who plays on a phone, and the room is not to see their affairs. -->
{#if !isProjector(router.route)}
  <Watch {app} {atTable} />
  <Signs {turns} {atTable} />
  <aside aria-label={t('online.games')}>
    {#each followed as id (id)}<AwayGame {app} {id} />{/each}
    <div aria-live="polite"><Calls {app} hushed={(reviewed && app.seats.get(reviewed)?.next) ?? null} /></div>
  </aside>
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
  aside :global(.proposal) {
    margin-bottom: 6px;
    box-shadow: 0 6px 24px var(--drop-shadow);
    pointer-events: auto;
  }
</style>
