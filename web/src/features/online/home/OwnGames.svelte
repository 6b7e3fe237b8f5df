<!-- The games of this browser and of its player, those that wait for them first. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import type { App } from '../../../model/app.svelte';
  import { playerLink } from '../../../model/links/club';
  import NotifySwitch from '../away/NotifySwitch.svelte';
  import { isUnfinished } from '../away/ownGames';
  import { turnsOf } from '../away/turns.svelte';
  import { identity } from '../net/identity.svelte';
  import OwnGame from './OwnGame.svelte';

  const { app }: { app: App } = $props();
  const turns = $derived(turnsOf(app));

  const PAGE = 4;
  let finishedShown = $state(PAGE);
  /** A long list would push the form far down a phone's screen. */
  let allShown = $state(false);

  const unfinished = $derived(turns.games.filter(isUnfinished));
  const finished = $derived(turns.games.filter((game) => !isUnfinished(game)));

  $effect(() => {
    turns.finishedInSight = finishedShown;
    return () => (turns.finishedInSight = 0);
  });
</script>

{#snippet list(games: typeof finished)}
  <ul>
    {#each games as game (game.id)}
      <OwnGame core={app.core} {game} onforget={() => app.seats.remove(game.id)} />
    {/each}
  </ul>
{/snippet}

{#if unfinished.length > 0}
  <section class="own-games unfinished">
    <h2>{t('online.own')}</h2>
    {#if allShown || unfinished.length <= PAGE + 1}
      {@render list(unfinished)}
    {:else}
      {@render list(unfinished.slice(0, PAGE))}
      <button class="button quiet" onclick={() => (allShown = true)}>
        {t('lobby.own.showAll', { count: unfinished.length })}
      </button>
    {/if}
    <div class="notify"><NotifySwitch {app} /></div>
  </section>
{/if}
{#if finished.length > 0}
  <section class="own-games finished">
    <h2>{t('lobby.own.finished')}</h2>
    {@render list(finished.slice(0, finishedShown))}
    {#if finished.length > finishedShown}
      <button class="button quiet" onclick={() => (finishedShown += 4 * PAGE)}>{t('online.own.older')}</button>
    {:else if identity.player}
      <a class="button quiet" href={playerLink(identity.player.id)}>{t('lobby.own.all')}</a>
    {/if}
  </section>
{/if}

<style>
  /* Games that are going on come before everything else on the page, and finished ones after. */
  .unfinished {
    order: -1;
  }
  .finished {
    order: 1;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin: 0;
    padding: 0;
  }
  .notify:has(:global(label)) {
    padding: 10px 4px 0;
  }
  .button {
    width: 100%;
  }
</style>
