<script lang="ts">
  import Board from '../board/Board.svelte';
  import type { Core } from '../core/core';
  import HelpDialog from '../help/HelpDialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Options from './Options.svelte';
  import type { Settings } from './settings';
  import { showcase } from './showcase';

  interface Props {
    core: Core;
    settings: Settings;
    canContinue: boolean;
    onchange: (changes: Partial<Settings>) => void;
    onplay: () => void;
    oncontinue: () => void;
  }

  const { core, settings, canContinue, onchange, onplay, oncontinue }: Props = $props();
  const scene = $derived(showcase(core));
  let helping = $state(false);
</script>

<main class="start">
  <header>
    <h1>Cathedral</h1>
    <p class="soft">Wall off the city, capture what stands alone, and leave your rival no room to build.</p>
  </header>
  <div class="picture"><Board {scene} /></div>
  <div class="menu">
    {#if canContinue}
      <button class="button primary large" onclick={oncontinue}>Continue your match</button>
      <button class="button" onclick={onplay}>Give it up and start a new one</button>
    {:else}
      <button class="button primary large" onclick={onplay}>
        {settings.opponent === 'computer' ? 'Play the computer' : 'Play at one screen'}
      </button>
    {/if}
    <Options {core} {settings} {onchange} />
    <button class="button quiet" onclick={() => (helping = true)}><Icon name="help" />How to play</button>
  </div>
</main>

{#if helping}
  <HelpDialog {core} rules={settings.rules} onclose={() => (helping = false)} />
{/if}

<style>
  .start {
    display: grid;
    grid-template:
      'picture .' 1fr
      'picture title' auto
      'picture menu' auto
      'picture .' 1fr
      / minmax(0, 86dvh) minmax(20rem, 26rem);
    column-gap: 4vw;
    justify-content: center;
    min-height: 100dvh;
    padding: 16px 3vw;
  }
  header {
    grid-area: title;
    margin-bottom: 18px;
    text-align: center;
  }
  h1 {
    color: var(--gold);
    font-size: clamp(2.4rem, 4.6vw, 4rem);
    letter-spacing: 0.03em;
    text-shadow: 0 3px 12px var(--drop-shadow);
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
    gap: 10px;
  }
  .large {
    min-height: 56px;
    font: 700 1.25rem var(--font-title);
  }

  @media (orientation: portrait) {
    .start {
      grid-template: 'title' 'picture' 'menu' / minmax(0, 30rem);
      align-content: center;
      gap: 10px;
      padding: 12px;
    }
    header {
      margin: 0;
    }
    .picture {
      position: static;
      justify-self: center;
      width: min(100%, 38dvh);
    }
  }
</style>
