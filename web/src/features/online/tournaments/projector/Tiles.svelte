<!-- Fills its space with a list, and turns its pages by itself. A tile has its height in `--tile`. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { t } from '../../../../lib/messages/messages.svelte';
  import { now } from '../../../../lib/now';
  import { layOut, type Tile } from './layout';

  interface Props {
    items: Item[];
    keyOf: (item: Item) => string | number;
    tile: Tile;
    /** Lines are read down each column, and stretch to its width. Other tiles are read across. */
    lines?: boolean;
    children: Snippet<[Item]>;
  }

  const { items, keyOf, tile, lines = false, children }: Props = $props();

  const PAGE_MS = 10_000;
  const shownAt = Date.now();

  let width = $state(0);
  let height = $state(0);
  const layout = $derived(layOut(items.length, width, height, tile));
  const { columns, rows, perPage, pages } = $derived(layout);
  const page = $derived(pages > 1 ? Math.floor(Math.max(0, now() - shownAt) / PAGE_MS) % pages : 0);
</script>

<div class="tiles">
  <div class="space" bind:clientWidth={width} bind:clientHeight={height}>
    {#if width > 0}
      {#key page}
        <ul
          class={{ lines }}
          style:--tile="{layout.height}px"
          style:--ratio={tile.ratio}
          style:--columns={columns}
          style:--rows={rows}
        >
          {#each items.slice(page * perPage, (page + 1) * perPage) as item (keyOf(item))}
            <li>{@render children(item)}</li>
          {/each}
        </ul>
      {/key}
    {/if}
  </div>
  <p class="page soft">{pages > 1 ? t('tournament.projector.page', { page: page + 1, pages }) : ''}</p>
</div>

<style>
  .tiles {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) 1.3em / minmax(0, 1fr);
    min-height: 0;
    font-size: calc(2.2 * var(--unit));
  }
  .space {
    position: relative;
  }
  ul {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: repeat(var(--rows), var(--tile)) / repeat(var(--columns), calc(var(--tile) * var(--ratio)));
    place-content: center;
    margin: 0;
    padding: 0;
    list-style: none;
    animation: appear 0.5s;
  }
  .lines {
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-flow: column;
    column-gap: var(--unit);
    align-content: start;
  }
  li {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .page {
    text-align: center;
  }
</style>
