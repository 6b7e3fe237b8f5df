<!-- A plus on each square that a line wins, and a minus on each that it loses. -->
<script lang="ts">
  import { SQUARE } from '../art/render';
  import { nameSquares, squareName, type Cell } from '../../lib/cells';
  import type { Scene } from '../scene';

  const { won, lost }: NonNullable<Scene['stakes']> = $props();
</script>

{#snippet signs(name: string, cells: readonly Cell[], sign: string)}
  <g class={name} data-squares={nameSquares(cells)}>
    {#each cells as cell (squareName(cell))}
      <g transform="translate({(cell.x + 0.5) * SQUARE} {(cell.y + 0.5) * SQUARE})">
        <circle r="19" />
        <path d={sign} />
      </g>
    {/each}
  </g>
{/snippet}

{@render signs('won', won, 'M-11,0H11M0,-11V11')}
{@render signs('lost', lost, 'M-11,0H11')}

<style>
  circle {
    stroke: var(--mark-halo);
    stroke-width: 4;
  }
  path {
    stroke-width: 6;
    stroke-linecap: round;
  }
  .won {
    fill: var(--mark-hint);
    stroke: var(--page);
  }
  .lost {
    fill: var(--mark-illegal);
    stroke: var(--mark-last);
  }
</style>
