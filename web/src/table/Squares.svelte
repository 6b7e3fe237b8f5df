<!-- The board for the keyboard and for screen readers: unseen squares that lie over the flat board's own. -->
<script lang="ts">
  import { BOARD_SIZE, squareName, type Cell } from '../lib/cells';
  import { t } from '../lib/messages/messages.svelte';
  import type { Controller } from './controller.svelte';
  import { describeSquare } from './speech';

  const { controller }: { controller: Controller } = $props();
  const { table, hand } = $derived(controller);

  const id = $props.id();
  const lines = Array.from({ length: BOARD_SIZE }, (_, index) => index);
  let grid: HTMLElement;

  export function focus() {
    grid.focus({ preventScroll: true });
  }

  /** A screen reader presses a square with a click that no pointer made. Like a finger, it aims and then confirms. */
  function press({ detail }: MouseEvent, cell: Cell) {
    if (detail === 0) controller.tap(cell);
  }
</script>

<div class="frame">
  <div
    class="squares"
    role="grid"
    tabindex="0"
    aria-label={t('speech.city')}
    aria-describedby="{id}-keys"
    aria-activedescendant="{id}-{squareName(hand.cursor)}"
    bind:this={grid}
  >
    {#each lines as y (y)}
      <div role="row">
        {#each lines as x (x)}
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the grid has the focus) -->
          <div
            role="gridcell"
            id="{id}-{squareName({ x, y })}"
            aria-label={describeSquare(table.shown, { x, y })}
            onclick={(event) => press(event, { x, y })}
          ></div>
        {/each}
      </div>
    {/each}
  </div>
  <p id="{id}-keys" hidden>{t('speech.keys')}</p>
</div>

<style>
  .frame {
    position: absolute;
    inset: 0;
    width: min(100cqw, 100cqh * var(--board-aspect));
    aspect-ratio: var(--board-aspect);
    margin: auto;
  }
  /* The grid's place within the flat board's view box. */
  .squares {
    position: absolute;
    inset: calc(100% * 92 / 1176) calc(100% * 66 / 1132) calc(100% * 84 / 1176);
    display: grid;
    outline: none;
  }
  [role='row'] {
    display: grid;
    grid-auto-flow: column;
  }
</style>
