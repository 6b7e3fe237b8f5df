<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { App } from '../../app/app.svelte';
  import Page from '../../ui/Page.svelte';
  import ConnectionWatch from '../net/ConnectionWatch.svelte';
  import type { Info } from '../net/protocol';
  import { addressesForOthers, dial } from '../net/server';
  import Challenges from './Challenges.svelte';
  import { Lobby } from './lobby.svelte';
  import NewGame from './NewGame.svelte';
  import OwnGames from './OwnGames.svelte';

  const { app, info }: { app: App; info: Info } = $props();

  const lobby = untrack(() => new Lobby(app, dial));
  onMount(() => () => lobby.connection.close());
</script>

<Page title="Play online">
  <div class={['columns', { busy: app.seats.open.length > 0 }]}>
    <div class="new">
      <NewGame {app} {lobby} localOnly={addressesForOthers(info, location.href).length === 0} />
    </div>
    <div class="lists">
      {#if app.seats.all.length > 0}<div class="own"><OwnGames {app} {lobby} /></div>{/if}
      <Challenges challenges={lobby.challenges} seats={app.seats} />
    </div>
  </div>
</Page>
<ConnectionWatch connection={lobby.connection} />

<style>
  .columns {
    display: grid;
    grid-template-columns: 26rem minmax(0, 1fr);
    gap: 20px 28px;
    align-items: start;
  }
  .lists {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px;
  }
  .own {
    order: 1;
  }
  /* Games that are going on come before everything else. */
  .busy .own {
    order: -1;
  }
  .columns :global(section > h2) {
    margin-bottom: 8px;
    font-size: 1.15rem;
  }
  @media (max-width: 52rem) {
    .columns {
      grid-template-columns: minmax(0, 32rem);
      justify-content: center;
    }
    .lists {
      display: contents;
    }
  }
</style>
