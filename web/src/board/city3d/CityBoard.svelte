<!--
  The city as a lit model, in place of board/Board.svelte. The canvas holds whatever is solid. The marks on the ground
  are the flat board's own drawings, laid under the canvas in the same perspective.
-->
<script lang="ts">
  import { onMount } from 'svelte';
  import { cubicOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import { outlinePath } from '../art/outline';
  import { SQUARE } from '../art/render';
  import GroundMarks from '../flat/GroundMarks.svelte';
  import type { Scene } from '../scene';
  import Territory from '../flat/Territory.svelte';
  import { BOARD_SIZE, nameSquares, type Cell } from '../../lib/cells';
  import { preferences } from '../../lib/preferences.svelte';
  import GestureTip from './GestureTip.svelte';
  import { Lens } from './lens';
  import { listenForOrbits, type Orbiter } from './orbit';
  import Overlay from './Overlay.svelte';
  import Sheet from './Sheet.svelte';
  import { Stage } from './stage';
  import { PLINTH, VERGE } from './town';
  import ViewButtons from './ViewButtons.svelte';
  import { HOME, nearSide, type Viewpoint } from './viewpoint';

  interface Props {
    scene: Scene;
    holding: boolean;
    ongesture: () => void;
    /** The graphics card has stopped drawing, or never began. */
    onlost: () => void;
  }

  const { scene, holding, ongesture, onlost }: Props = $props();

  const BUTTONS_HEIGHT_PX = 48;
  const GLIDE_MS = 400;
  const OFF_THE_BOARD: Cell = { x: -BOARD_SIZE, y: -BOARD_SIZE };

  let canvas: HTMLCanvasElement;
  let width = $state(0);
  let height = $state(0);
  let stage = $state.raw<Stage>();
  /** What the canvas shows now, which may be a frame behind the viewpoint. */
  let drawn = $state.raw<Lens>();

  const viewpoint = new Tween(HOME, { easing: cubicOut });
  const frame = $derived({ width, height, footer: BUTTONS_HEIGHT_PX });
  const { pieces, territory, lastBuilt, targets, leaving, ghost } = $derived(scene);

  const orbiter: Orbiter = {
    get holding() {
      return holding;
    },
    get viewpoint() {
      return viewpoint.current;
    },
    set viewpoint(next) {
      void viewpoint.set(next, { duration: 0 });
    },
    ongesture: () => ongesture(),
  };

  export const downwards = () => nearSide(viewpoint.current);

  export function locate(clientX: number, clientY: number, tapped = false): Cell {
    const { left, top } = canvas.getBoundingClientRect();
    const solid = !holding ? 'standing' : tapped ? 'ghost' : undefined;
    return stage?.placeAt({ x: clientX - left, y: clientY - top }, solid) ?? OFF_THE_BOARD;
  }

  function glide(change: (from: Viewpoint) => Viewpoint) {
    void viewpoint.set(change(viewpoint.target), { duration: preferences.reducedMotion ? 0 : GLIDE_MS });
  }

  onMount(() => {
    try {
      stage = new Stage(canvas, { ondraw: (lens) => (drawn = lens), onlost });
    } catch {
      return onlost();
    }
    const listening = new AbortController();
    listenForOrbits(canvas, orbiter, listening.signal);
    return () => {
      listening.abort();
      stage?.dispose();
    };
  });

  $effect(() => stage?.show({ pieces, lastBuilt, targets, leaving, ghost }, !preferences.reducedMotion));
  $effect(() => {
    if (width > 0 && height > 0) stage?.look(new Lens(viewpoint.current, frame));
  });

  const beyondGrid = (reach: number) => {
    const [start, side] = [-reach * SQUARE, (BOARD_SIZE + 2 * reach) * SQUARE];
    return { x: start, y: start, width: side, height: side };
  };
</script>

<div class={['city3d', { enlarged: viewpoint.current.zoom > 1 }]} bind:clientWidth={width} bind:clientHeight={height}>
  <div class="board" aria-hidden="true">
    {#if drawn}
      <Sheet lens={drawn} name="tabletop" height={-PLINTH.depth}>
        <rect class="shadow" {...beyondGrid(PLINTH.reach)} />
      </Sheet>
      <Sheet lens={drawn} name="city">
        <rect class="ground" {...beyondGrid(2 * VERGE)} />
        <Territory side="dark" cells={territory.dark} />
        <Territory side="light" cells={territory.light} />
        {#if lastBuilt}
          <path class="last" d={outlinePath(lastBuilt.cells, 0)} data-squares={nameSquares(lastBuilt.cells)} />
        {/if}
        <GroundMarks {scene} />
      </Sheet>
    {/if}
    <canvas bind:this={canvas}></canvas>
    {#if drawn}
      <Overlay {scene} lens={drawn} />
    {/if}
  </div>
  {#if drawn}<GestureTip />{/if}
  <ViewButtons onchange={glide} />
</div>

<style>
  .city3d {
    position: relative;
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
    user-select: none;
  }
  /* The city no longer fits, so it is seen through a window. */
  .enlarged {
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--border);
  }
  .board,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .board {
    /* The canvas shades the ground, so the paving starts out brighter. */
    --light-territory: color-mix(in oklab, var(--mark-last), var(--gold) 22%);
    overflow: clip;
    border-radius: var(--radius);
    pointer-events: none;
  }
  canvas {
    pointer-events: auto;
    touch-action: none;
  }
  .shadow {
    fill: var(--drop-shadow);
    filter: blur(12px);
  }
  .ground {
    fill: color-mix(in oklab, var(--ground), var(--grass) 35%);
  }
  .last {
    fill: none;
    stroke: var(--mark-last);
    stroke-width: 12;
  }
</style>
