<!-- The screen of anything that is played on the board: the city, the supplies, some words and a row of buttons. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { t } from '../lib/messages/messages.svelte';
  import { device } from '../lib/device.svelte';
  import { on } from 'svelte/events';
  import { TO_MENU, type WayBack } from '../lib/router/wayBack';
  import type { Scene } from '../board/scene';
  import type { Surface } from '../board/surface';
  import { COLOURS, type Colour } from '../core/types';
  import { handleKey, tableBindings, type Binding } from './input/keyboard';
  import { PointerInput } from './input/pointer.svelte';
  import { preferences } from '../lib/preferences.svelte';
  import TableSounds from './TableSounds.svelte';
  import Carried from './Carried.svelte';
  import Supply from './Supply.svelte';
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
    /** On a phone they get the room that they need, and at least `--words-height`. What scrolls should ask for none. */
    words: Snippet<[{ focusBoard: () => void }]>;
    /** What waits for an answer. It has a row of its own above the words, so it hides nothing and nothing hides it. */
    urgent?: Snippet<[{ focusBoard: () => void }]>;
    actions: Action[];
    /** Drawn as well as, or in place of, what the table shows. */
    marks?: Partial<Scene>;
    /** Keys of this screen's own, which come before the table's. */
    bindings?: Binding[];
    /** The one person's colour, whose supply lies nearest. Two people keep their places, unless the screen is narrow. */
    home?: Colour | null;
    /** Whose supply lies nearest while both sides are moved, on a wide screen. */
    near?: Colour;
    /** The supplies to show, and those to keep when the screen is narrow. */
    supplies?: readonly Colour[];
    narrowSupplies?: readonly Colour[];
    /** Who plays that colour, and the points from earlier rounds. */
    player?: (colour: Colour) => { name?: string; rating?: string; role?: string; earlier?: number };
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
    near = 'dark',
    supplies = COLOURS,
    narrowSupplies = COLOURS,
    player = () => ({}),
    badge,
    skipNotice = (skipped) => t('table.skipped', { colour: skipped }),
    coaching = true,
  }: Props = $props();
  const { table, hand, why } = $derived(controller);

  let board: Surface;
  let squares: { focus(): void };
  let announcer: { summarise(): void };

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
  const own = $derived(sceneOf(controller, { ghost: !pointer.carried, cursor: device() === 'keyboard', coach }));
  // An answer that was asked for replaces the screen's own marks, which would muddle it.
  const scene = $derived(why.answer || why.advocacy ? own : { ...own, ...marks });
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
    class={['table', { pointing: hand.kind !== null || table.declaration !== null, keyboard: device() === 'keyboard' }]}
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
      class={['player', { home: colour === (home ?? near), 'at-hand': colour === atHand, spare }]}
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
    {#if urgent}<div class="urgent">{@render urgent({ focusBoard })}</div>{/if}
    {#if why.isOpen}
      <div class="answer"><WhyPanel {why} onclose={toggleWhy} /></div>
    {/if}
    <div class="own">{@render words({ focusBoard })}</div>
  </div>
  <div class="buttons"><Actions {actions} onboard={focusBoard} /></div>
  <Announcer {controller} {coach} bind:this={announcer} />
</main>

<TableSounds {controller} />

{#if pointer.carried}<Carried {controller} {...pointer.carried} />{/if}

<style>
  .screen {
    --gap: var(--table-gap);
    position: relative;
    display: grid;
    grid-template:
      'table top' auto
      'table far' auto
      'table words' minmax(0, 1fr)
      'table near' auto
      'table buttons' auto
      / minmax(0, var(--table-city)) var(--table-side);
    gap: var(--gap) var(--table-gutter);
    justify-content: center;
    height: 100dvh;
    padding: calc(1.5 * var(--gap)) var(--table-gutter);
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
    flex: 0 1 auto;
    min-height: 0;
    display: grid;
    grid-template-rows: minmax(0, 1fr);
  }
  .own {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
  }
  .buttons {
    grid-area: buttons;
  }
  .urgent {
    flex: none;
  }
  .urgent:has(:global(.proposal)) {
    padding-bottom: var(--gap);
  }

  @media (orientation: portrait), (max-height: 520px) {
    .answer + .own {
      display: none;
    }
  }
  @media (orientation: portrait) {
    .screen {
      --gap: 3px;
      grid-template:
        'top' auto
        'far' auto
        'table' minmax(30dvh, calc(100vw / var(--board-aspect)))
        'words' minmax(min-content, 1fr)
        'near' auto
        'buttons' auto
        / minmax(0, 1fr);
      padding: 1px 4px max(4px, env(safe-area-inset-bottom));
      overflow-y: auto;
    }
    .table {
      margin-inline: -4px;
    }
    .words {
      min-height: var(--words-height, 54px);
    }
    .own,
    .answer {
      flex: 1 1 auto;
      max-height: 48dvh;
    }
    .answer {
      flex-grow: 0;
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
    /* A hint or an offer takes its room from the other player's tray before it takes the city's. */
    .screen:has(:global(.whole), .urgent :global(.proposal)) .player:not(.at-hand) :global(.tray) {
      display: none;
    }
    /* The result lies under the city, and nothing else needs to be seen. */
    :global(body:has(dialog.aside)) .screen {
      grid-template: 'table' var(--table-above-aside) / minmax(0, 1fr);
      overflow: hidden;
    }
    :global(body:has(dialog.aside)) .screen > :is(.top, .player, .words, .buttons) {
      position: absolute;
      grid-area: auto;
      inset-inline: 0;
      top: 100%;
    }
  }
</style>
