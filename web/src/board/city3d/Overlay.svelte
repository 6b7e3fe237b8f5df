<!-- What no building may hide: signs, coordinates, and a faint copy of the marks that say where to look. -->
<script lang="ts">
  import { SQUARE } from '../art/render';
  import AnswerMarks from '../flat/AnswerMarks.svelte';
  import Badge from '../flat/Badge.svelte';
  import { badgesOf } from '../badges';
  import GroundMarks from '../flat/GroundMarks.svelte';
  import type { Scene } from '../scene';
  import { pivotOf, type Cell } from '../../lib/cells';
  import Coordinates from './Coordinates.svelte';
  import type { Lens } from './lens';
  import Sheet from './Sheet.svelte';

  const { scene, lens }: { scene: Scene; lens: Lens } = $props();
  const { ghost, suggestion, mistake, stakes, cursor, explanation } = $derived(scene);

  const ROOF_HEIGHT = 0.8;
  /** In pixels to a square. Any smaller, and a sign can't be read. */
  const MIN_SCALE = 36;

  /** Moves a badge from where the flat board would have it. */
  function ontoRoof(cells: readonly Cell[]): string {
    const pivot = pivotOf(cells);
    const [x, y] = [pivot.x + 0.5, pivot.y + 0.5];
    const roof = lens.pixelOf([x, y, ROOF_HEIGHT]);
    const scale = Math.max(lens.scale, MIN_SCALE) / SQUARE;
    return `translate(${roof.x} ${roof.y}) scale(${scale}) translate(${-x * SQUARE} ${-y * SQUARE})`;
  }
</script>

<Sheet {lens} name="through">
  <g opacity="0.5"><GroundMarks scene={{ ghost, suggestion, mistake, stakes, explanation }} /></g>
  <GroundMarks scene={{ cursor }} />
  {#if explanation}
    <AnswerMarks ground={[]} gap={[]} pieces={[]} corners={explanation.corners} />
  {/if}
</Sheet>
<svg class="upright">
  <Coordinates {lens} />
  {#each badgesOf(scene) as { key, sign, cells } (key)}
    <g transform={ontoRoof(cells)}><Badge {sign} {cells} /></g>
  {/each}
</svg>

<style>
  .upright {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
