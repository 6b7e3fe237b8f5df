<script lang="ts">
  import type { Sprite, Surface } from './render';

  const { sprite }: { sprite: Sprite } = $props();

  function fillOf({ material, tone }: Surface): string {
    const towards = tone > 0 ? 'sun' : 'shade';
    return `color-mix(in oklab, var(--${material}), var(--${towards}) ${Math.round(Math.abs(tone) * 100)}%)`;
  }
</script>

<path class="silhouette" d={sprite.silhouette} />
{#each sprite.surfaces as surface (surface)}
  <path d={surface.path} style:fill={fillOf(surface)} />
{/each}
<path class="joints" d={sprite.joints} />
<path class="openings" d={sprite.openings} />
<path class="own-shadow" d={sprite.ownShadow} />
<path class="edges" d={sprite.edges} />

<style>
  .silhouette {
    fill: var(--roof);
    stroke: var(--line);
    stroke-width: 4.4;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .joints,
  .edges {
    fill: none;
    stroke: var(--line);
    stroke-width: 0.9;
    stroke-opacity: 0.26;
  }
  .edges {
    stroke-opacity: 0.45;
  }
  .openings {
    fill: var(--opening);
  }
  .own-shadow {
    fill: var(--line);
    fill-opacity: 0.3;
  }
</style>
