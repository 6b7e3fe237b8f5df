<!-- Paved ground. Each side has its own paving and its own emblem, so that colour is never the only sign. -->
<script lang="ts">
  import { outlinePath } from '../art/outline';
  import { SQUARE } from '../art/render';
  import { nameSquares, squareName, type Cell } from '../../lib/cells';
  import Emblem from '../Emblem.svelte';
  import type { Side } from '../scene';

  const { side, cells, promised = false }: { side: Side; cells: readonly Cell[]; promised?: boolean } = $props();

  const PAVING: Record<Side, string> = {
    light: 'M0,25H100M0,75H100M0,50H30M70,50H100M25,0V25M75,0V25M12,25V50M88,25V50M25,75V100M75,75V100',
    dark: 'M0,50L50,0L100,50L50,100ZM0,0L25,25M100,0L75,25M0,100L25,75M100,100L75,75',
  };
</script>

<g class={['territory', side, { promised }]} data-squares={nameSquares(cells)}>
  {#each cells as cell (squareName(cell))}
    <g class="square" transform="translate({cell.x * SQUARE} {cell.y * SQUARE})">
      <rect width={SQUARE} height={SQUARE} />
      <path class="paving" d={PAVING[side]} />
      <g transform="translate(50 50)"><Emblem {side} size={14} /></g>
    </g>
  {/each}
  <path class="border" d={outlinePath(cells, 6)} />
</g>

<style>
  .light {
    --paving: var(--light-territory);
    --mark: var(--light-territory-mark);
  }
  .dark {
    --paving: var(--dark-territory);
    --mark: var(--dark-territory-mark);
  }
  rect {
    fill: var(--paving);
    stroke: none;
    shape-rendering: crispEdges;
  }
  .square {
    fill: none;
    stroke: var(--mark);
    stroke-width: 4;
    animation: appear 0.6s;
  }
  .paving {
    stroke-width: 1.5;
    opacity: 0.3;
  }
  .border {
    fill: none;
    stroke: var(--mark);
    stroke-width: 2;
    opacity: 0.6;
  }
  .promised .square {
    opacity: 0.6;
    animation: none;
  }
  .promised .border {
    stroke: var(--mark-legal);
    stroke-width: 4;
    stroke-dasharray: 12 9;
    opacity: 1;
  }
</style>
