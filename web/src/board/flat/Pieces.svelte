<script lang="ts">
  import Building from '../art/Building.svelte';
  import { preferences } from '../../lib/preferences.svelte';
  import { COLOURS } from '../../core/types';
  import { outlinePath } from '../art/outline';
  import { nameSquares } from '../../lib/cells';
  import { inDrawOrder } from './drawOrder';
  import type { Figure, Side } from '../scene';

  const { pieces, lastBuilt }: { pieces: readonly Figure[]; lastBuilt?: Figure } = $props();

  const keyOf = ({ owner, cells }: Figure) => `${owner} ${nameSquares(cells)}`;
  const ordered = $derived(inDrawOrder(pieces));
  const lastKey = $derived(lastBuilt && keyOf(lastBuilt));
  const plain = $derived(preferences.values.plainPieces);
  const wallOf = (colour: Side) => pieces.flatMap(({ owner, cells }) => (owner === colour ? cells : []));
</script>

<!-- Mortar joins one side's pieces where they meet side to side. Ground shows between those that meet at a corner. -->
{#if plain}
  {#each COLOURS as colour (colour)}
    <path class="mortar material-{colour}" d={outlinePath(wallOf(colour), 8, 14)} />
  {/each}
{/if}
{#each ordered as piece (keyOf(piece))}
  <Building {...piece} part="base" />
{/each}
{#if lastBuilt}
  <path
    class="last"
    d={plain ? outlinePath(lastBuilt.cells, 8, 14) : outlinePath(lastBuilt.cells, 1)}
    data-squares={nameSquares(lastBuilt.cells)}
  />
{/if}
{#each ordered as piece (keyOf(piece))}
  <g
    class={['piece', { landing: keyOf(piece) === lastKey }]}
    data-kind={piece.kind}
    data-owner={piece.owner}
    data-squares={nameSquares(piece.cells)}
  >
    <Building {...piece} part="body" />
  </g>
{/each}

<style>
  .mortar {
    fill: var(--line);
    fill-rule: evenodd;
  }
  .last {
    fill: none;
    stroke: var(--mark-last);
    stroke-width: 8;
  }
  .landing {
    animation: land 0.25s ease-in;
  }
  @keyframes land {
    from {
      translate: 0 -28px;
      opacity: 0.3;
    }
  }
</style>
