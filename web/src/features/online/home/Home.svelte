<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import type { App } from '../../../model/app.svelte';
  import Icon from '../../../lib/widgets/Icon.svelte';
  import Page from '../../../lib/widgets/Page.svelte';
  import ConnectionWatch from '../net/ConnectionWatch.svelte';
  import type { Info } from '../net/protocol';
  import { network } from '../net/server';
  import Challenges from './Challenges.svelte';
  import { Lobby } from './lobby.svelte';
  import NewGame from './NewGame.svelte';
  import OwnGames from './OwnGames.svelte';

  const { app, info }: { app: App; info: Info } = $props();

  const lobby = untrack(() => new Lobby(app, network));
  onMount(() => () => lobby.connection.close());

  const challenges = $derived(lobby.challenges?.filter(({ id }) => !app.seats.get(id)?.colour) ?? null);
  let list: HTMLElement;
</script>

<Page title={t('online.title')}>
  <div class={['columns', { busy: app.seats.open.length > 0 }]}>
    <div class="new">
      {#if challenges?.length}
        <button class="button quiet jump" onclick={() => list.scrollIntoView({ behavior: 'smooth' })}>
          {t('online.challenges.count', { count: challenges.length })}<Icon name="next" />
        </button>
      {/if}
      <NewGame {app} {lobby} {info} />
    </div>
    <div class="lists">
      {#if app.seats.all.length > 0}<div class="own"><OwnGames {app} {lobby} /></div>{/if}
      <div bind:this={list}><Challenges core={app.core} {challenges} /></div>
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
  .new {
    position: relative;
  }
  /* In one column the list is out of sight, below the form. Above it, each new challenge would move the form. */
  .jump {
    position: absolute;
    top: -12px;
    right: 0;
    display: none;
    gap: 0.2em;
    padding: 0;
    color: var(--gold);
  }
  .jump :global(svg) {
    rotate: 90deg;
  }
  @media (max-width: 52rem) {
    .jump {
      display: flex;
    }
    .columns {
      grid-template-columns: minmax(0, 32rem);
      justify-content: center;
    }
    .lists {
      display: contents;
    }
  }
</style>
