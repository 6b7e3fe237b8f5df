<!-- The names of the columns and rows. They stand upright on whichever walls no building can hide. -->
<script lang="ts">
  import type { Vector } from '../art/solids';
  import { BOARD_SIZE, clamp, columnName, rowName } from '../../lib/cells';
  import type { Lens } from './lens';
  import { WALK } from './town';
  import { nearSide, orbited } from './viewpoint';

  const { lens }: { lens: Lens } = $props();

  const labels = $derived.by(() => {
    // The extra degree chooses the left of two walls that are equally near.
    const near = nearSide(orbited(lens.viewpoint, -1, 0));
    const wall = (far: boolean) => (far ? BOARD_SIZE + WALK.offset : -WALK.offset);
    const label = (name: string, place: Vector) => ({ name, ...lens.pixelOf(place) });
    return Array.from({ length: BOARD_SIZE }, (_, line) => [
      label(columnName(line), [line + 0.5, wall(near.y > 0), WALK.height]),
      label(rowName(line), [wall(near.x > 0), line + 0.5, WALK.height]),
    ]).flat();
  });
</script>

<g class="coordinates material-city" font-size={clamp(lens.scale * 0.3, 11, 24)}>
  {#each labels as { name, x, y } (name)}
    <text {x} {y}>{name}</text>
  {/each}
</g>

<style>
  .coordinates {
    fill: var(--line);
    stroke: var(--sun);
    stroke-width: 0.2em;
    stroke-opacity: 0.8;
    stroke-linejoin: round;
    paint-order: stroke;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
