<!-- A piece as a flat shape, well inside its own squares, with its side's emblem. -->
<script lang="ts">
  import { pivotOf, type Cell } from '../../lib/cells';
  import Emblem from '../Emblem.svelte';
  import { outlinePath } from './outline';
  import { SQUARE } from './render';

  const { owner, cells }: { owner: string; cells: readonly Cell[] } = $props();
  const { x, y } = $derived(pivotOf(cells));
</script>

<g class="plain material-{owner}">
  <path class="edge" d={outlinePath(cells, 8, 14)} />
  <path class="face" d={outlinePath(cells, 14, 9)} />
  <g class="emblem" transform="translate({(x + 0.5) * SQUARE} {(y + 0.5) * SQUARE})">
    {#if owner === 'dark' || owner === 'light'}
      <Emblem side={owner} size={16} />
    {:else}
      <path d="M-6,-24h12v12h12v12h-12v26h-12v-26h-12v-12h12z" />
    {/if}
  </g>
</g>

<style>
  .edge {
    fill: var(--line);
  }
  .face {
    fill: var(--accent);
    stroke: var(--sun);
    stroke-width: 4;
  }
  .emblem {
    fill: var(--opening);
  }
</style>
