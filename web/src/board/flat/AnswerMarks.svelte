<!-- The answer to "Why?": the ground in question, where it leaks, and the pieces that keep it open. -->
<script lang="ts">
  import { outlinePath } from '../art/outline';
  import { SQUARE } from '../art/render';
  import { nameSquares } from '../../lib/cells';
  import type { Explanation } from '../scene';

  const { ground, gap, corners, pieces }: Explanation = $props();

  const ARROW = 'M-34,0H30M12,-17L32,0L12,17';

  function throughCorner({ inside, outside }: Explanation['corners'][number]): string {
    const x = ((inside.x + outside.x + 1) / 2) * SQUARE;
    const y = ((inside.y + outside.y + 1) / 2) * SQUARE;
    const degrees = (Math.atan2(outside.y - inside.y, outside.x - inside.x) * 180) / Math.PI;
    return `translate(${x} ${y}) rotate(${degrees})`;
  }
</script>

{#if ground.length > 0}
  <path class="asked" d={outlinePath(ground, 4)} data-squares={nameSquares(ground)} />
{/if}
{#if gap.length > 0}
  <path class="gap" d={outlinePath(gap, 8)} data-squares={nameSquares(gap)} />
{/if}
{#each pieces as { cells } (nameSquares(cells))}
  <path class="protector" d={outlinePath(cells, 2)} data-squares={nameSquares(cells)} />
{/each}
{#each corners as corner (throughCorner(corner))}
  <g class="leak" transform={throughCorner(corner)} data-squares={nameSquares([corner.inside, corner.outside])}>
    <circle r="48" />
    <path d={ARROW} />
  </g>
{/each}

<style>
  .asked {
    fill: var(--mark-hint);
    fill-opacity: 0.25;
    stroke: var(--mark-hint);
    stroke-width: 5;
  }
  .gap {
    fill: var(--mark-capture);
    fill-opacity: 0.4;
    stroke: var(--mark-last);
    stroke-width: 7;
    stroke-dasharray: 14 10;
  }
  .protector {
    fill: none;
    stroke: var(--mark-hint);
    stroke-width: 9;
  }
  .leak {
    stroke: var(--mark-last);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--mark-illegal);
    fill-opacity: 0.8;
    stroke-width: 3;
  }
  .leak path {
    fill: none;
    stroke-width: 9;
  }
</style>
