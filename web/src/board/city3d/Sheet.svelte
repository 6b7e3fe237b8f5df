<!-- A drawing in the flat board's coordinates, laid level in the perspective of the 3D city. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SQUARE } from '../art/render';
  import { BOARD_SIZE } from '../../lib/cells';
  import type { Lens } from './lens';

  interface Props {
    lens: Lens;
    name: string;
    height?: number;
    children: Snippet;
  }

  const { lens, name, height = 0, children }: Props = $props();

  // About the size at which it is seen, so that it stays sharp, but in steps, so that an orbit doesn't repaint it.
  const side = $derived(Math.min(lens.frame.width, lens.frame.height) * Math.round(lens.viewpoint.zoom));
</script>

<svg
  class={name}
  viewBox="0 0 {BOARD_SIZE * SQUARE} {BOARD_SIZE * SQUARE}"
  width={side}
  height={side}
  style:transform={lens.levelTransform(height, side / BOARD_SIZE)}
>
  {@render children()}
</svg>

<style>
  svg {
    position: absolute;
    top: 0;
    left: 0;
    overflow: visible;
    transform-origin: 0 0;
    will-change: transform;
  }
</style>
