<!-- Everything that comes and goes above the flat city. -->
<script lang="ts">
  import Building from '../art/Building.svelte';
  import { nameSquares } from '../../lib/cells';
  import Badge from './Badge.svelte';
  import { badgesOf } from '../badges';
  import GroundMarks from './GroundMarks.svelte';
  import type { Scene } from '../scene';

  const { scene }: { scene: Scene } = $props();
</script>

<GroundMarks {scene}>
  {#snippet ghostModel()}
    {#if scene.ghost}
      <g opacity={scene.ghost.legal ? 0.85 : 0.6}><Building {...scene.ghost} /></g>
    {/if}
  {/snippet}
</GroundMarks>
{#each badgesOf(scene) as { key, sign, cells } (key)}
  <Badge {sign} {cells} />
{/each}
{#each scene.leaving ?? [] as piece (nameSquares(piece.cells))}
  <g class="leaving" data-squares={nameSquares(piece.cells)}><Building {...piece} /></g>
{/each}

<style>
  .leaving {
    opacity: 0;
    transform-box: fill-box;
    transform-origin: center;
    animation: leave 1.3s ease-in-out;
  }
  @keyframes leave {
    0% {
      opacity: 1;
    }
    10%,
    30% {
      rotate: -3deg;
    }
    20%,
    40% {
      rotate: 3deg;
      translate: 0 0;
      scale: 1;
    }
    70% {
      opacity: 1;
      rotate: 0deg;
      translate: 0 -45px;
      scale: 1.15;
    }
    100% {
      translate: 0 -150px;
      scale: 1.3;
    }
  }
</style>
