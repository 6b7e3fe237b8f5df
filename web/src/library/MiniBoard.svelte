<!-- A plan of the city, light enough to draw by the dozen. Each building carries its side's emblem. -->
<script lang="ts">
  import { outlinePath } from '../art/outline';
  import { SQUARE } from '../art/render';
  import Emblem from '../board/Emblem.svelte';
  import { COLOURS, type Position } from '../core/types';
  import { BOARD_SIZE, pivotOf } from '../grid/cells';

  const { position }: { position: Pick<Position, 'pieces' | 'territory'> | undefined } = $props();

  const SIDE = BOARD_SIZE * SQUARE;
  const WALL = 36;
  const CORNERS = [0, SIDE].flatMap((x) => [0, SIDE].map((y) => ({ x, y })));
</script>

<svg viewBox="-60 -60 {SIDE + 120} {SIDE + 120}" aria-hidden="true">
  <rect class="ground material-city" x={-WALL / 2} y={-WALL / 2} width={SIDE + WALL} height={SIDE + WALL} />
  {#each CORNERS as { x, y }, index (index)}
    <circle class="tower material-city" cx={x ? x + WALL / 2 : -WALL / 2} cy={y ? y + WALL / 2 : -WALL / 2} r="40" />
  {/each}
  {#if position}
    {#each COLOURS as colour (colour)}
      <path class={colour} d={outlinePath(position.territory[colour], 0, 0)} />
    {/each}
    {#each position.pieces as { owner, move, cells } (move)}
      {const { x, y } = $derived(pivotOf(cells))}
      <g class="material-{owner}">
        <path class="building" d={outlinePath(cells, 7, 14)} />
        {#if owner !== 'neutral'}
          <g class="emblem" transform="translate({(x + 0.5) * SQUARE} {(y + 0.5) * SQUARE})">
            <Emblem side={owner} size={19} />
          </g>
        {/if}
      </g>
    {/each}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    fill-rule: evenodd;
  }
  .ground {
    fill: var(--ground);
    stroke: var(--wall);
    stroke-width: 36;
  }
  .tower {
    fill: var(--roof);
  }
  .light {
    fill: var(--light-territory);
  }
  .dark {
    fill: var(--dark-territory);
  }
  .building {
    fill: var(--accent);
    stroke: var(--line);
    stroke-width: 8;
  }
  .emblem {
    fill: var(--opening);
  }
</style>
