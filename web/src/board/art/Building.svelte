<!-- A piece on its base, drawn in board coordinates. The board draws all the bases before any of the bodies. -->
<script lang="ts">
  import type { Kind } from '../../core/names';
  import { preferences } from '../../lib/preferences.svelte';
  import PlainPiece from './PlainPiece.svelte';
  import { extentOf, type Cell } from '../../lib/cells';
  import { outlinePath } from './outline';
  import { SQUARE } from './render';
  import { spriteOf } from './sprites';
  import SpriteView from './SpriteView.svelte';

  interface Props {
    kind: Kind;
    owner: string;
    cells: readonly Cell[];
    part?: 'base' | 'body' | 'whole';
  }

  const { kind, owner, cells, part = 'whole' }: Props = $props();
  const sprite = $derived(spriteOf(kind, cells));
  const extent = $derived(extentOf(cells));
  const origin = $derived(`translate(${extent.left * SQUARE} ${extent.top * SQUARE})`);
</script>

{#if preferences.values.plainPieces}
  {#if part !== 'base'}<PlainPiece {owner} {cells} />{/if}
{:else}
  <g class="material-{owner}">
    {#if part !== 'body'}
      {const outline = $derived(outlinePath(cells, 4))}
      <path class="rim" d={outline} transform="translate(0 2.5)" />
      <path class="base" d={outline} transform="translate(0 -1.5)" />
      <path class="shadow" d={sprite.groundShadow} transform={origin} />
    {/if}
    {#if part !== 'base'}
      <g transform={origin}><SpriteView {sprite} /></g>
    {/if}
  </g>
{/if}

<style>
  .rim,
  .base {
    fill: var(--base);
    stroke: var(--line);
    stroke-width: 1.4;
  }
  .rim {
    fill: color-mix(in oklab, var(--base), var(--line) 55%);
  }
  .shadow {
    fill: var(--cast-shadow);
  }
</style>
