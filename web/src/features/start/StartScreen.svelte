<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import type { App } from '../../model/app.svelte';
  import { arrive } from '../../lib/widgets/arrive';
  import Board from '../../board/flat/Board.svelte';
  import UpdateOffer from '../../lib/offline/UpdateOffer.svelte';
  import SettingsDialog from '../../table/dialogs/SettingsDialog.svelte';
  import BackupOffer from './BackupOffer.svelte';
  import Places from './Places.svelte';
  import Play from './Play.svelte';
  import { showcase } from '../../model/showcase';

  const { app, online }: { app: App; online: ComponentProps<typeof Places>['online'] } = $props();
  const scene = $derived(showcase(app.core));
  let adjusting = $state(false);
</script>

<svelte:head><title>Cathedral</title></svelte:head>

<main class="start">
  <header>
    <h1 tabindex="-1" {@attach arrive}>Cathedral</h1>
    <p class="soft">{t('start.motto')}</p>
  </header>
  <div class="picture"><Board {scene} /></div>
  <div class="menu">
    <UpdateOffer unsaved={app.library.unsaved.size > 0} />
    <BackupOffer backup={app.backup} />
    <Play {app} />
    <Places
      newcomer={app.library.listed.length === 0 && app.rating.history.length + app.puzzleRating.history.length === 0}
      rating={app.rating.history.at(-1)?.rating}
      {online}
      onlineGames={app.seats.open.length}
      onsettings={() => (adjusting = true)}
    />
  </div>
</main>

{#if adjusting}
  <SettingsDialog onclose={() => (adjusting = false)} />
{/if}

<style>
  .start {
    display: grid;
    grid-template:
      'picture .' 1fr
      'picture title' auto
      'picture menu' auto
      'picture .' 1fr
      / minmax(0, 86dvh) clamp(20rem, 45vw, 28rem);
    column-gap: 4vw;
    justify-content: center;
    min-height: 100dvh;
    padding: 16px 3vw;
  }
  header {
    grid-area: title;
    margin-bottom: clamp(8px, 3dvh, 28px);
    text-align: center;
  }
  h1 {
    color: var(--gold);
    font-size: clamp(2.4rem, 4.6vw, 4rem);
    letter-spacing: 0.03em;
    text-shadow: 0 3px 12px var(--drop-shadow);
    outline: none;
  }
  header p {
    text-wrap: balance;
  }
  .picture {
    position: sticky;
    top: 16px;
    bottom: 16px;
    grid-area: picture;
    align-self: center;
    aspect-ratio: var(--board-aspect);
  }
  .menu {
    display: grid;
    grid-area: menu;
    gap: clamp(8px, 1.8dvh, 18px);
  }

  @media (orientation: portrait) {
    .start {
      grid-template: 'title' auto 'picture' minmax(7rem, 1fr) 'menu' auto / minmax(0, 32rem);
      align-content: center;
      gap: 10px;
      padding: 12px;
    }
    header {
      margin: 0;
    }
    .picture {
      position: relative;
      inset: auto;
      align-self: stretch;
      aspect-ratio: auto;
    }
  }
  /* On the smallest phones the menu needs all the room. */
  @media (orientation: portrait) and (max-height: 640px) {
    .start {
      grid-template: 'title' auto 'menu' auto / minmax(0, 32rem);
      padding: 8px;
    }
    .picture,
    header p {
      display: none;
    }
  }
</style>
