<!-- The marks that lie flat on the ground, on the flat board and in the 3D city alike. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { outlinePath } from '../art/outline';
  import { SQUARE } from '../art/render';
  import { nameSquares, squareName } from '../../lib/cells';
  import AnswerMarks from './AnswerMarks.svelte';
  import Emblem from '../Emblem.svelte';
  import type { Scene } from '../scene';
  import Stakes from './Stakes.svelte';
  import Territory from './Territory.svelte';

  const { scene, ghostModel }: { scene: Partial<Scene>; ghostModel?: Snippet } = $props();
</script>

{#each scene.forecast ?? [] as { cell, side, certainty } (squareName(cell))}
  <g class="forecast material-{side}" transform="translate({(cell.x + 0.5) * SQUARE} {(cell.y + 0.5) * SQUARE})">
    <Emblem {side} size={5 + 13 * certainty} />
  </g>
{/each}
{#if scene.claim}
  <Territory {...scene.claim} promised />
{/if}
{#each scene.targets ?? [] as { cells } (nameSquares(cells))}
  <path class="target" d={outlinePath(cells, 2)} data-squares={nameSquares(cells)} />
{/each}
{#if scene.ghost}
  {const { cells, legal } = $derived(scene.ghost)}
  {const outline = $derived(outlinePath(cells, 1))}
  <g class={['ghost', { legal }]} data-squares={nameSquares(cells)}>
    <path class="halo" d={outline} />
    {@render ghostModel?.()}
    <path class="footprint" d={outline} />
  </g>
{/if}
{#each scene.endangered ?? [] as { cells } (nameSquares(cells))}
  <path class="endangered" d={outlinePath(cells, 2)} data-squares={nameSquares(cells)} />
{/each}
{#if scene.explanation}
  <AnswerMarks {...scene.explanation} />
{/if}
{#if scene.stakes}
  <Stakes {...scene.stakes} />
{/if}
{#if scene.mistake}
  <path class="halo" d={outlinePath(scene.mistake, 3)} />
  <path class="mistake" d={outlinePath(scene.mistake, 3)} data-squares={nameSquares(scene.mistake)} />
{/if}
{#if scene.suggestion}
  <path class="suggestion" d={outlinePath(scene.suggestion, 1)} data-squares={nameSquares(scene.suggestion)} />
{/if}
{#if scene.cursor}
  <g class="cursor" data-squares={squareName(scene.cursor)}>
    <path class="halo" d={outlinePath([scene.cursor], 4)} />
    <path d={outlinePath([scene.cursor], 4)} />
  </g>
{/if}

<style>
  .forecast {
    fill: var(--base);
    stroke: var(--mark-halo);
    stroke-width: 2;
  }
  .target {
    fill: var(--mark-capture);
    fill-opacity: 0.3;
    stroke: var(--mark-capture);
    stroke-width: 7;
  }
  .endangered {
    fill: none;
    stroke: var(--mark-capture);
    stroke-width: 8;
    stroke-dasharray: 4 14;
    stroke-linecap: round;
  }
  .halo {
    fill: none;
    stroke: var(--mark-halo);
    stroke-width: 12;
  }
  .footprint {
    fill: var(--mark-illegal);
    fill-opacity: 0.35;
    stroke: var(--mark-illegal);
    stroke-width: 6;
  }
  .legal .footprint {
    fill: none;
    stroke: var(--mark-legal);
    stroke-dasharray: 16 9;
  }
  .mistake {
    fill: none;
    stroke: var(--mark-capture);
    stroke-width: 7;
  }
  .suggestion {
    fill: var(--mark-hint);
    fill-opacity: 0.14;
    stroke: var(--mark-hint);
    stroke-width: 7;
  }
  .cursor {
    fill: none;
    stroke: var(--gold);
    stroke-width: 6;
  }
</style>
