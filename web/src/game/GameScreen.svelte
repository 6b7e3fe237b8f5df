<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import Board from '../board/Board.svelte';
  import { opponentOf } from '../core/core';
  import { COLOURS } from '../core/types';
  import type { Cell } from '../grid/cells';
  import HelpDialog from '../help/HelpDialog.svelte';
  import { handleKey } from '../input/keyboard';
  import { PointerInput } from '../input/pointer.svelte';

  import Miniature from '../supply/Miniature.svelte';
  import Supply from '../supply/Supply.svelte';
  import Actions from './Actions.svelte';
  import Banner from './Banner.svelte';
  import type { Controller } from './controller.svelte';
  import ResignDialog from './ResignDialog.svelte';
  import { sceneOf } from './sceneOf';
  import Status from './Status.svelte';
  import TopBar from './TopBar.svelte';

  interface Props {
    /** The screen is made anew for each controller. */
    controller: Controller;
    /** The dialog for the end of a round. */
    summary: Snippet<[close: () => void]>;
    onleave: () => void;
  }

  const { controller, summary, onleave }: Props = $props();
  const { game, hand } = $derived(controller);

  /** Time to see the last building land before the summary covers it. */
  const SUMMARY_DELAY_MS = 700;

  let board: { locate(clientX: number, clientY: number): Cell };
  let table: HTMLElement;
  let dialog = $state<'help' | 'resign' | 'summary' | null>(null);
  let device = $state(matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');

  const pointer = untrack(() => new PointerInput(controller, (x, y) => board.locate(x, y)));
  const scene = $derived(sceneOf(controller, { ghost: !pointer.carried, cursor: device === 'keyboard' }));
  const phase = $derived(game.match.phase);
  /** Whose supply lies nearest to the player. Two people keep their places, unless the screen is narrow. */
  const home = $derived(game.saved.computer ? opponentOf(game.saved.computer) : 'dark');
  const atHand = $derived(game.saved.computer ? home : (game.mover ?? home));

  const focusBoard = () => table.focus({ preventScroll: true });
  const closeDialog = () => (dialog = null);

  onMount(() => {
    game.resume();
    focusBoard();
    // By the time this screen goes, the prop may already hold the next game.
    const mounted = controller;
    return () => mounted.stop();
  });

  $effect(() => {
    if (phase === 'playing') return;
    const timer = setTimeout(() => (dialog = 'summary'), game.match.resigned ? 0 : SUMMARY_DELAY_MS);
    return () => clearTimeout(timer);
  });

  function onkeydown(event: KeyboardEvent) {
    device = 'keyboard';
    if (!dialog && handleKey(controller, event)) focusBoard();
  }
</script>

<svelte:window
  {onkeydown}
  onpointerdown={(event) => (device = event.pointerType === 'mouse' ? 'mouse' : 'touch')}
  onpointermove={(event) => dialog || pointer.move(event)}
  onpointerup={(event) => pointer.release(event)}
  onpointercancel={() => pointer.cancel()}
/>

<main class="game" onwheel={(event) => pointer.wheel(event)} oncontextmenu={(event) => pointer.contextMenu(event)}>
  <div class="top"><TopBar {game} {onleave} onhelp={() => (dialog = 'help')} /></div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (an application takes the arrow keys, so it needs the focus) -->
  <div
    class={['table', { pointing: hand.kind !== null || game.declaration !== null, keyboard: device === 'keyboard' }]}
    role="application"
    aria-label="The city. Q and E pick a building, the arrows move it, R turns it and Enter places it."
    tabindex="0"
    bind:this={table}
    onpointerdown={(event) => pointer.press(event, null)}
  >
    <Board {scene} bind:this={board} />
    <Banner {game} />
  </div>
  {#each COLOURS as colour (colour)}
    <div class={['player', { home: colour === home, 'at-hand': colour === atHand }]}>
      <Supply
        {controller}
        {colour}
        compact={colour !== atHand}
        onpress={(event, kind) => pointer.press(event, kind)}
        onpick={(event, kind) => {
          pointer.clickSupply(event, kind);
          if (hand.kind) focusBoard();
        }}
      />
    </div>
  {/each}
  <div class="words">
    <Status
      {controller}
      touch={device === 'touch'}
      oncandidate={(candidate) => {
        controller.tryCandidate(candidate);
        focusBoard();
      }}
    />
  </div>
  <div class="buttons">
    <Actions
      {controller}
      onresign={() => (dialog = 'resign')}
      onsummary={() => (dialog = 'summary')}
      onboard={focusBoard}
    />
  </div>
</main>

{#if pointer.carried && hand.kind && hand.shape && game.person}
  {const { x, y, lifted } = $derived(pointer.carried)}
  <div class={['carried', { lifted }]} style:left="{x}px" style:top="{y}px">
    <Miniature kind={hand.kind} colour={game.person} cells={hand.shape} />
  </div>
{/if}

{#if dialog === 'help'}
  <HelpDialog core={controller.core} rules={game.saved.rules} onclose={closeDialog} />
{:else if dialog === 'resign'}
  <ResignDialog {game} onclose={closeDialog} />
{:else if dialog === 'summary'}
  {@render summary(closeDialog)}
{/if}

<style>
  .game {
    --gap: clamp(4px, 1.1dvh, 12px);
    --side: clamp(300px, 31vw, 52dvh);
    --gutter: clamp(8px, 2vw, 36px);
    display: grid;
    grid-template:
      'table top' auto
      'table far' auto
      'table words' minmax(0, 1fr)
      'table near' auto
      'table buttons' auto
      / minmax(0, calc((100dvh - 3 * var(--gap)) * var(--board-aspect))) var(--side);
    gap: var(--gap) var(--gutter);
    justify-content: center;
    height: 100dvh;
    padding: calc(1.5 * var(--gap)) var(--gutter);
    overflow: hidden;
  }
  .top {
    grid-area: top;
  }
  .table {
    position: relative;
    grid-area: table;
    min-height: 0;
    border-radius: var(--radius);
    outline: none;
    touch-action: none;
  }
  .table.keyboard:focus {
    outline: 2px solid var(--border);
  }
  .pointing {
    cursor: pointer;
  }
  .player {
    grid-area: far;
  }
  .home {
    grid-area: near;
  }
  .words {
    grid-area: words;
    min-height: 0;
  }
  .buttons {
    grid-area: buttons;
  }
  .carried {
    position: fixed;
    width: 24vmin;
    translate: -50% -50%;
    opacity: 0.9;
    pointer-events: none;
  }
  .lifted {
    translate: -50% -130%;
  }

  @media (orientation: portrait) {
    .game {
      --gap: 4px;
      grid-template:
        'top' auto
        'far' auto
        'table' minmax(0, calc(100vw / var(--board-aspect)))
        'words' minmax(62px, 1fr)
        'near' auto
        'buttons' auto
        / minmax(0, 1fr);
      padding: 2px 6px max(6px, env(safe-area-inset-bottom));
    }
    .table {
      margin-inline: -6px;
    }
    .player {
      grid-area: far;
    }
    .at-hand {
      grid-area: near;
    }
  }
</style>
