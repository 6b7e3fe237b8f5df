<!-- One piece on its own. All are drawn to one scale, but for those too long to fit. -->
<script lang="ts">
  import type { Kind } from '../core/names';
  import Building from './art/Building.svelte';
  import { SQUARE } from './art/render';
  import { extentOf, type Cell } from '../lib/cells';

  const { kind, colour, cells }: { kind: Kind; colour: string; cells: readonly Cell[] } = $props();

  const viewBox = $derived.by(() => {
    const { left, top, width, height } = extentOf(cells);
    const side = Math.max(3, width, height) + 0.3;
    const roofOverhang = 0.08;
    return [left + (width - side) / 2, top + (height - side) / 2 - roofOverhang, side, side]
      .map((squares) => squares * SQUARE)
      .join(' ');
  });
</script>

<svg {viewBox} aria-hidden="true"><Building {kind} owner={kind === 'cathedral' ? 'neutral' : colour} {cells} /></svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    pointer-events: none;
  }
</style>
