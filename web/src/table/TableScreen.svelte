<!-- The screen of anything that is played on the board: the city, the supplies, some words and a row of buttons. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { TO_MENU, type WayBack } from '../lib/router/wayBack';
  import type { Scene } from '../board/scene';
  import type { Surface } from '../board/surface';
  import { COLOURS, type Colour } from '../core/types';
  import { handleKey, tableBindings, type Binding } from './input/keyboard';
  import { PointerInput } from './input/pointer.svelte';
  import { preferences } from '../lib/preferences.svelte';
  import TableSounds from './TableSounds.svelte';
  import Miniature from '../board/Miniature.svelte';
  import Supply from './Supply.svelte';
  import { capitalised } from '../lib/words';
  import WhyPanel from './why/WhyPanel.svelte';
  import type { Action } from './actions';
  import Actions from './Actions.svelte';
  import Announcer from './Announcer.svelte';
  import Banner from './Banner.svelte';
  import BoardView from './BoardView.svelte';
  import type { Controller } from './controller.svelte';
  import { sceneOf } from './sceneOf';
  import Squares from './Squares.svelte';
  import TopBar from './TopBar.svelte';

  interface Props {
    /** It must stay the same: key the screen on it. */
    controller: Controller;
    title: string;
    subtitle?: string;
    /** Goes before the title in the browser's tab. */
    cue?: string;
    back?: WayBack;
    words: Snippet<[{ touch: boolean; focusBoard: () => void }]>;
    /** Lies over the buttons while "Why?" is open, as its answer can hide the words. */
    urgent?: Snippet<[{ focusBoard: () => void }]>;
    actions: Action[];
    /** Drawn as well as, or in place of, what the table shows. */
    marks?: Partial<Scene>;
    /** Keys of this screen's own, which come before the table's. */
    bindings?: Binding[];
    /** The one person's colour, whose supply lies nearest. Two people keep their places, unless the screen is narrow. */
    home?: Colour | null;
    /** The supplies to show, and those to keep when the screen is narrow. */
    supplies?: readonly Colour[];
    narrowSupplies?: readonly Colour[];
    /** Who plays that colour, and the points from earlier rounds. */
    player?: (colour: Colour) => { role?: string; earlier?: number };
    /** Ends the heading of each supply. */
    badge?: Snippet<[Colour]>;
    skipNotice?: (skipped: Colour) => string;
    /** Whether the coach may speak, if it is switched on. */
    coaching?: boolean;
  }

  const {
    controller,
    title,
    subtitle = '',
    cue,
    back = TO_MENU,
    words,
    urgent,
    actions,
    marks = {},
    bindings: ownBindings = [],
    home = null,
    supplies = COLOURS,
    narrowSupplies = COLOURS,
    player = () => ({}),
    badge,
    skipNotice = (skipped) => `${capitalised(skipped)} has no move and is skipped.`,
    coaching = true,
  }: Props = $props();
  const { table, hand, why } = $derived(controller);

  let board: Surface;
  let squares: { focus(): void };
  let announcer: { summarise(): void };
  let device = $state(matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');

  const pointer = untrack(() => new PointerInput(controller, () => board));
  const bindings = $derived([
    ...ownBindings,
    ...tableBindings(
      controller,
      () => board,
      () => announcer.summarise(),
    ),
  ]);
  const coach = $derived(coaching && preferences.values.coach);
  const touch = $derived(device === 'touch');
  const own = $derived(sceneOf(controller, { ghost: !pointer.carried, cursor: device === 'keyboard', coach }));
  // An answer that was asked for replaces the screen's own marks, which would muddle it.
  const scene = $derived(why.answer ? own : { ...own, ...marks });
  const atHand = $derived(home ?? table.mover ?? 'dark');

  export function focusBoard() {
    squares.focus();
  }

  const underDialog = () => document.querySelector('dialog[open]') !== null;

  // Svelte's own `ontouchmove` is passive, and so can prevent nothing.
  const takesDrags = (part: HTMLElement) =>
    on(part, 'touchmove', (event) => pointer.touchMove(event), { passive: false });

  onMount(focusBoard);

  function onkeydown(event: KeyboardEvent) {
    device = 'keyboard';
    if (!underDialog() && handleKey(bindings, event)) focusBoard();
  }

  function toggleWhy() {
    controller.toggleWhy();
    focusBoard();
  }
</script>

<svelte:head><title>{cue ? `${cue} · ` : ''}{title} · Cathedral</title></svelte:head>

<svelte:window
  {onkeydown}
  onpointerdown={(event) => (device = event.pointerType === 'mouse' ? 'mouse' : 'touch')}
  onpointermove={(event) => underDialog() || pointer.move(event)}
  onpointerup={(event) => pointer.release(event)}
  onpointercancel={() => pointer.cancel()}
/>

<main
  class="screen"
  onwheel={(event) => underDialog() || pointer.wheel(event)}
  oncontextmenu={(event) => underDialog() || pointer.contextMenu(event)}
>
  <div class="top"><TopBar {controller} {title} {subtitle} {back} {bindings} onwhy={toggleWhy} /></div>
  <div
    class={['table', { pointing: hand.kind !== null || table.declaration !== null, keyboard: device === 'keyboard' }]}
    role="presentation"
    data-meaning="{controller.changes} {hand.kind}"
    onpointerdown={(event) => pointer.press(event, null)}
    {@attach takesDrags}
  >
    <Squares {controller} bind:this={squares} />
    <BoardView {scene} holding={hand.kind !== null} ongesture={() => pointer.cancel()} bind:this={board} />
    <Banner {table} {skipNotice} />
  </div>
  {#each supplies as colour (colour)}
    {const spare = $derived(!narrowSupplies.includes(colour))}
    <div
      class={['player', { home: colour === (home ?? 'dark'), 'at-hand': colour === atHand, spare }]}
      {@attach takesDrags}
    >
      <Supply
        {controller}
        {colour}
        {...player(colour)}
        {badge}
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
    {#if why.isOpen}
      <div class="answer"><WhyPanel {why} {touch} onclose={toggleWhy} /></div>
    {/if}
    <div class="own">{@render words({ touch, focusBoard })}</div>
  </div>
  <div class="buttons"><Actions {actions} onboard={focusBoard} /></div>
  {#if urgent && why.isOpen}<div class="urgent">{@render urgent({ focusBoard })}</div>{/if}
  <Announcer {controller} {coach} bind:this={announcer} />
</main>

<TableSounds {controller} />

{#if pointer.carried && hand.kind && hand.shape && table.person}
  {const { x, y, lifted } = $derived(pointer.carried)}
  <div class={['carried', { lifted }]} style:left="{x}px" style:top="{y}px">
    <Miniature kind={hand.kind} colour={table.person} cells={hand.shape} />
  </div>
{/if}

<style>
  .screen {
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
    container-type: size;
    touch-action: none;
    /* A drag across the board would select it, and the next drag would then be the browser's. */
    user-select: none;
  }
  .table.keyboard:focus-within {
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
    display: flex;
    flex-direction: column;
    grid-area: words;
    min-height: 0;
  }
  .answer {
    flex: none;
    height: fit-content;
    max-height: 100%;
    display: grid;
    grid-template-rows: minmax(0, 1fr);
  }
  .own {
    flex: 1;
    min-height: 0;
    overflow: hidden;
  }
  .buttons {
    grid-area: buttons;
  }
  .urgent {
    z-index: 1;
    display: grid;
    grid-area: buttons;
    place-content: end stretch;
    align-self: end;
    height: 0;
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

  @media (orientation: portrait), (max-height: 520px) {
    .answer + .own {
      display: none;
    }
  }
  @media (orientation: portrait) {
    .screen {
      --gap: 4px;
      grid-template:
        'top' auto
        'far' auto
        'table' minmax(0, calc(100vw / var(--board-aspect)))
        'words' minmax(var(--words-height, 62px), 1fr)
        'near' auto
        'buttons' auto
        / minmax(0, 1fr);
      padding: 2px 6px max(6px, env(safe-area-inset-bottom));
    }
    .table {
      margin-inline: -6px;
    }
    /* It may cover the heading of the supply below, but none of the buildings. */
    .answer {
      z-index: 1;
      max-height: calc(100% + 30px);
    }
    .spare {
      display: none;
    }
    .player {
      grid-area: far;
    }
    .at-hand {
      grid-area: near;
    }
  }
</style>
