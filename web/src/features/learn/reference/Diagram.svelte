<!-- A part of the city, drawn by the board's own components. -->
<script lang="ts">
  import { SQUARE } from '../../../board/art/render';
  import City from '../../../board/flat/City.svelte';
  import Marks from '../../../board/flat/Marks.svelte';
  import Pieces from '../../../board/flat/Pieces.svelte';
  import Territory from '../../../board/flat/Territory.svelte';
  import { cellsOf, extentOf } from '../../../lib/cells';
  import type { Picture } from './plateScene';

  const { scene, description, crop }: Picture & { crop: string } = $props();

  /** In squares: enough to show the wall where the crop meets it. */
  const MARGIN = 0.45;
  const viewBox = $derived.by(() => {
    const { left, top, width, height } = extentOf(cellsOf(crop));
    return [left - MARGIN, top - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN]
      .map((squares) => squares * SQUARE)
      .join(' ');
  });
</script>

<svg class="on-board" {viewBox} role="img" aria-label={description}>
  <City>
    <Territory side="dark" cells={scene.territory.dark} />
    <Territory side="light" cells={scene.territory.light} />
  </City>
  <Pieces pieces={scene.pieces} lastBuilt={scene.lastBuilt} />
  <Marks scene={{ ...scene, lastBuilt: undefined }} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 8px;
    background: var(--panel);
    user-select: none;
  }
</style>
