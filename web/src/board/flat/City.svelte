<!-- The ground, and the wall with its coordinates. The children lie on the ground, under the wall's shadow. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { WALK_OFFSET, cityWall } from '../art/cityWall';
  import { SQUARE } from '../art/render';
  import SpriteView from '../art/SpriteView.svelte';
  import { BOARD_SIZE, columnName, rowName } from '../../lib/cells';

  const { children }: { children: Snippet } = $props();

  const SIDE = BOARD_SIZE * SQUARE;
  const wall = cityWall(BOARD_SIZE);
  const lines = Array.from({ length: BOARD_SIZE }, (_, index) => index);
  const squares = lines.flatMap((y) => lines.map((x) => ({ x, y })));

  const chequers = squares
    .filter(({ x, y }) => (x + y) % 2)
    .map(({ x, y }) => `M${x * SQUARE},${y * SQUARE}h${SQUARE}v${SQUARE}h${-SQUARE}z`);
  const grid = lines.slice(1).map((line) => `M${line * SQUARE},0v${SIDE}M0,${line * SQUARE}h${SIDE}`);
  // Multiples of a few primes scatter the tufts without any visible order.
  const tufts = squares.flatMap(({ x, y }) =>
    [1, 2].map((tuft) => {
      const across = 14 + ((x * 37 + y * y * 53 + tuft * 31 + x * y * 11) % 71);
      const down = 20 + ((x * x * 29 + y * 41 + tuft * tuft * 13) % 67);
      return `M${x * SQUARE + across},${y * SQUARE + down}l-3,-6m6,6v-8m3,8l3,-6`;
    }),
  );
</script>

<rect class="ground" x="-20" y="-20" width={SIDE + 40} height={SIDE + 40} />
<path class="chequers" d={chequers.join('')} />
<path class="tufts" d={tufts.join('')} />
{@render children()}
<path class="grid" d={grid.join('')} />
<path class="shadow" d={wall.groundShadow} />
<g class="material-city"><SpriteView sprite={wall} /></g>
<g class="coordinates">
  {#each lines as line (line)}
    <text x={(line + 0.5) * SQUARE} y={SIDE + WALK_OFFSET * SQUARE - 3}>{columnName(line)}</text>
    <text x={-WALK_OFFSET * SQUARE} y={(line + 0.58) * SQUARE}>{rowName(line)}</text>
  {/each}
</g>

<style>
  .ground {
    fill: var(--ground);
  }
  .chequers {
    fill: var(--ground-alternate);
  }
  .tufts {
    fill: none;
    stroke: var(--grass);
    stroke-width: 1.5;
    stroke-linecap: round;
    opacity: 0.55;
  }
  .grid {
    stroke: var(--ground-line);
    stroke-width: 2;
    opacity: 0.24;
  }
  .shadow {
    fill: var(--cast-shadow);
  }
  .coordinates {
    fill: var(--coordinate);
    font: 700 26px var(--font-text);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
