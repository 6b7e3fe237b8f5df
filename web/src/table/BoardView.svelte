<script lang="ts">
  import Board from '../board/Board.svelte';
  import type { Scene } from '../board/scene';
  import type { Cell } from '../grid/cells';

  interface Props {
    scene: Scene;
    /** A piece is in hand, so a drag moves it and the wheel turns it. */
    holding: boolean;
    /** The view has taken the current gesture for itself, so its release must not act on the game. */
    ongesture: () => void;
  }

  const { scene }: Props = $props();
  let board: { locate(clientX: number, clientY: number): Cell };

  export const locate = (clientX: number, clientY: number) => board.locate(clientX, clientY);
</script>

<Board {scene} bind:this={board} />
