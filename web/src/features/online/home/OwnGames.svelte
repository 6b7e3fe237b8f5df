<!-- The games in which this browser has a seat, those that wait for its move first. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import type { App } from '../../../model/app.svelte';
  import type { Lobby } from './lobby.svelte';
  import OwnGame from './OwnGame.svelte';

  const { app, lobby }: { app: App; lobby: Lobby } = $props();
  const { seats } = $derived(app);

  /** The server pushes news of only one game at a time, so the others are asked about. */
  const LOOK_EVERY_MS = 4000;
  const PAGE = 4;
  let finishedShown = $state(PAGE);

  const finished = $derived(seats.all.filter(({ status }) => status === 'over'));
  const shown = $derived([...seats.all.filter(({ status }) => status !== 'over'), ...finished.slice(0, finishedShown)]);
  /** A string, so that only a change of games asks again. */
  const ids = $derived(shown.map(({ game }) => game).join(' '));

  const waitsForYou = ({ game, colour, unsent }: (typeof shown)[number]) => {
    const summary = lobby.summaries.get(game);
    return !unsent && summary?.status === 'playing' && summary.to_move === colour;
  };
  const rows = $derived([...shown.filter(waitsForYou), ...shown.filter((seat) => !waitsForYou(seat))]);

  $effect(() => {
    if (lobby.connection.status !== 'open' || !ids) return;
    const games = ids.split(' ');
    const look = () => void lobby.look(games);
    untrack(look);
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  });
</script>

<section class="own-games">
  <h2>{t('online.own')}</h2>
  <ul>
    {#each rows as seat (seat.game)}
      <OwnGame
        core={app.core}
        game={seat.game}
        {seat}
        summary={lobby.summaries.get(seat.game)}
        yourTurn={waitsForYou(seat)}
        onforget={() => seats.remove(seat.game)}
      />
    {/each}
  </ul>
  {#if finished.length > finishedShown}
    <button class="button quiet" onclick={() => (finishedShown += 4 * PAGE)}>{t('online.own.older')}</button>
  {/if}
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin: 0;
    padding: 0;
  }
  button {
    width: 100%;
  }
</style>
