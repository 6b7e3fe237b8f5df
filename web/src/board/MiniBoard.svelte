<!-- A plan of the city, light enough to draw by the dozen. Each building carries its side's emblem. -->
<script lang="ts">
  import { outlinePath } from './art/outline';
  import { SQUARE } from './art/render';
  import PlainPiece from './art/PlainPiece.svelte';
  import { COLOURS, type Position } from '../core/types';
  import { BOARD_SIZE } from '../lib/cells';

  interface Props {
    position: Pick<Position, 'pieces' | 'territory'> | undefined;
    /** Shows the squares, for a city too empty to be read without them. */
    ruled?: boolean;
  }

  const { position, ruled = false }: Props = $props();

  const SIDE = BOARD_SIZE * SQUARE;
  const WALL = 36;
  const CORNERS = [0, SIDE].flatMap((x) => [0, SIDE].map((y) => ({ x, y })));
  const LINES = Array.from({ length: BOARD_SIZE - 1 }, (_, index) => (index + 1) * SQUARE)
    .map((at) => `M${at} 0V${SIDE}M0 ${at}H${SIDE}`)
    .join('');
</script>

<svg viewBox="-60 -60 {SIDE + 120} {SIDE + 120}" aria-hidden="true">
  <rect class="ground material-city" x={-WALL / 2} y={-WALL / 2} width={SIDE + WALL} height={SIDE + WALL} />
  {#if ruled}<path class="lines material-city" d={LINES} />{/if}
  {#each CORNERS as { x, y }, index (index)}
    <circle class="tower material-city" cx={x ? x + WALL / 2 : -WALL / 2} cy={y ? y + WALL / 2 : -WALL / 2} r="40" />
  {/each}
  {#if position}
    {#each COLOURS as colour (colour)}
      <path class={colour} d={outlinePath(position.territory[colour], 0, 0)} />
    {/each}
    {#each position.pieces as { owner, move, cells } (move)}
      <PlainPiece {owner} {cells} />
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
  .lines {
    stroke: var(--wall);
    stroke-width: 6;
    opacity: 0.45;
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
</style>
