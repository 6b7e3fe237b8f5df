<script lang="ts">
  import { SQUARE } from '../art/render';
  import type { Cell } from '../../lib/cells';
  import City from './City.svelte';
  import Marks from './Marks.svelte';
  import Pieces from './Pieces.svelte';
  import type { Scene } from '../scene';
  import Territory from './Territory.svelte';

  const { scene }: { scene: Scene } = $props();

  // Keep in step with --board-aspect.
  const VIEW_BOX = '-66 -92 1132 1176';
  let city: SVGSVGElement;

  // These change only with the position, so the buildings are left alone while a ghost moves.
  const pieces = $derived(scene.pieces);
  const territory = $derived(scene.territory);
  const lastBuilt = $derived(scene.lastBuilt);

  export const downwards = (): Cell => ({ x: 0, y: 1 });

  export function locate(clientX: number, clientY: number): Cell {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(city.getScreenCTM()?.inverse());
    return { x: x / SQUARE, y: y / SQUARE };
  }
</script>

<div class="board" aria-hidden="true">
  <svg class="city" viewBox={VIEW_BOX} bind:this={city}>
    <City>
      <Territory side="dark" cells={territory.dark} />
      <Territory side="light" cells={territory.light} />
    </City>
    <Pieces {pieces} {lastBuilt} />
  </svg>
  <svg class="marks" viewBox={VIEW_BOX}><Marks {scene} /></svg>
</div>

<style>
  .board {
    position: relative;
    width: 100%;
    height: 100%;
    pointer-events: none;
    user-select: none;
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  /* A layer of its own, so that moving a ghost doesn't repaint the city. */
  .marks {
    will-change: transform;
  }
</style>
