<!-- The piece in hand, while it is dragged outside the board. -->
<script lang="ts">
  import Miniature from '../board/Miniature.svelte';
  import type { Controller } from './controller.svelte';

  const { controller, x, y, lifted }: { controller: Controller; x: number; y: number; lifted: boolean } = $props();
  const { table, hand } = $derived(controller);
</script>

{#if hand.kind && hand.shape && table.person}
  <div class={['carried', { lifted }]} style:left="{x}px" style:top="{y}px">
    <Miniature kind={hand.kind} colour={table.person} cells={hand.shape} />
  </div>
{/if}

<style>
  .carried {
    position: fixed;
    width: 24vmin;
    translate: -50% -50%;
    opacity: 0.9;
    pointer-events: none;
  }
  .lifted {
    translate: -50% -130%;
  }
</style>
