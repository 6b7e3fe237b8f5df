<!-- The buildings in a player's supply. Its sizes follow the width of the supply around it. -->
<script lang="ts">
  import Miniature from '../board/Miniature.svelte';
  import { shapeOf } from '../core/core';
  import type { Kind } from '../core/names';
  import type { Colour, Stock } from '../core/types';
  import { clamp } from '../lib/cells';
  import { t } from '../lib/messages/messages.svelte';
  import type { Controller } from './controller.svelte';

  interface Props {
    controller: Controller;
    colour: Colour;
    compact: boolean;
    onpress: (event: PointerEvent, kind: Kind) => void;
    onpick: (event: MouseEvent, kind: Kind) => void;
  }

  const { controller, colour, compact, onpress, onpick }: Props = $props();
  const { core, table, hand } = $derived(controller);

  const usable = $derived(table.opensSupply(colour));
  const kindsLeft = $derived(table.shown.supply[colour].filter(({ copies }) => copies > 0).length);

  function describe({ kind, copies, fits }: Stock, withheld: boolean): string {
    if (copies === 0) return t('supply.built', { kind });
    return t('supply.left', { kind, count: copies, state: withheld ? 'withheld' : fits ? 'fits' : 'blocked' });
  }

  /** A key can pick, and a hint can name, a building that has scrolled out of the row. */
  function bringIntoSight({ parentElement: tray, offsetLeft, offsetWidth }: HTMLElement) {
    if (tray) tray.scrollLeft = clamp(tray.scrollLeft, offsetLeft + offsetWidth - tray.clientWidth, offsetLeft);
  }
</script>

<div
  class={['tray', { compact, few: kindsLeft <= 7, eight: kindsLeft === 8, empty: kindsLeft === 0 }]}
  style:--kinds={kindsLeft}
  style:--half={Math.ceil(kindsLeft / 2)}
>
  {#each table.shown.supply[colour] as stock (stock.kind)}
    {const { kind, copies, fits } = $derived(stock)}
    {const held = $derived(table.person === colour && hand.kind === kind)}
    {const hinted = $derived(table.person === colour && controller.hintedKind === kind)}
    {const due = $derived(usable && kind === 'cathedral' && table.position.cathedralDue)}
    {const withheld = $derived(table.person === colour && table.offered?.includes(kind) === false)}
    <button
      class={{ built: copies === 0, dimmed: copies > 0 && (!fits || withheld), withheld, due, hinted }}
      disabled={!usable || copies === 0}
      aria-label={describe(stock, withheld)}
      aria-pressed={held}
      data-kind={kind}
      {@attach (held || hinted) && bringIntoSight}
      onpointerdown={(event) => {
        controller.reachInto?.(colour);
        onpress(event, kind);
      }}
      onclick={(event) => {
        controller.reachInto?.(colour);
        onpick(event, kind);
      }}
    >
      <span class="model">
        <Miniature {kind} {colour} cells={(held && hand.shape) || shapeOf(core, colour, kind)} />
        {#if copies > 1}<span class="copies" data-copies={copies}></span>{/if}
      </span>
      <span class="name">{t('supply.kind', { kind })}</span>
    </button>
  {/each}
</div>

<style>
  .tray {
    position: relative;
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    padding: 4px;
    background: var(--felt);
    box-shadow: inset 0 2px 10px var(--drop-shadow);
  }
  button {
    position: relative;
    padding: 2px;
    border: 0;
    border-radius: 7px;
    background: none;
    cursor: grab;
    touch-action: none;
  }
  button:disabled {
    cursor: default;
  }
  button:focus-visible {
    outline-offset: -2px;
  }
  @media (hover: hover) {
    button:enabled:hover {
      background: var(--felt-hover);
    }
  }
  button.hinted {
    background: var(--felt-hover);
    box-shadow: inset 0 0 0 3px var(--mark-hint);
  }
  button.due,
  button[aria-pressed='true'] {
    background: var(--felt-hover);
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  .model,
  .name {
    position: relative;
    display: block;
  }
  .name {
    font-size: min(0.8rem, 2.95cqw);
    white-space: nowrap;
  }
  .built .model {
    visibility: hidden;
  }
  .built .name {
    opacity: 0.3;
  }
  .built::before {
    content: '';
    position: absolute;
    inset: 40% auto auto calc(50% - 3px);
    width: 6px;
    height: 6px;
    border-radius: 50%;
    background: var(--drop-shadow);
    opacity: 0.5;
  }
  .dimmed {
    cursor: not-allowed;
  }
  .dimmed .model {
    opacity: 0.42;
  }
  .dimmed:not(.withheld) .name {
    text-decoration: line-through;
  }
  .copies {
    position: absolute;
    inset: 0 -3px auto auto;
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--panel);
    font-size: 0.75rem;
    font-weight: 700;
  }
  /* Not text of the button, whose label already says it in words. */
  .copies::after {
    content: '×' attr(data-copies);
  }

  @media (orientation: portrait), (max-height: 700px) {
    .name {
      display: none;
    }
    .tray {
      padding: 0;
    }
    button {
      height: max(var(--target), 6.1dvh);
      padding: 1px 0;
    }
    .model {
      height: 100%;
      aspect-ratio: 1;
      margin: auto;
    }
    .copies {
      right: 0;
    }
  }
  @media (orientation: landscape) and (min-height: 521px) and (max-height: 700px) {
    button {
      height: max(var(--target), 7dvh);
    }
  }
  /* On a phone the tray holds only what is left, in one row as soon as each building has a finger's width there. */
  @media (orientation: portrait), (max-height: 520px) {
    .built,
    .empty {
      display: none;
    }
    .tray {
      grid-template-columns: repeat(var(--columns, var(--half)), minmax(var(--target), 5rem));
      justify-content: center;
    }
    .few {
      --columns: var(--kinds);
    }
    @container (min-width: 352px) {
      .eight {
        --columns: var(--kinds);
      }
    }
    @container (min-width: 560px) {
      .tray {
        --columns: var(--kinds);
      }
    }
    .model {
      max-width: 100%;
    }
    .tray.compact {
      grid-template-columns: repeat(var(--kinds), minmax(0, 2.6rem));
    }
    .compact button {
      height: max(24px, 3.8dvh);
      padding: 0;
    }
    .compact .copies {
      inset: 0 -3px auto auto;
      padding: 0 0.2em;
      font-size: 0.6rem;
      line-height: 1.1;
    }
  }
  /* Two rows would take too much from the city. The row scrolls, and half a building at its end says so. */
  @media (orientation: portrait) and (max-height: 640px), (max-height: 400px) {
    .tray:not(.compact) {
      grid-template-columns: repeat(var(--kinds), max(var(--target), 100cqw / min(var(--kinds), 6.55)));
      justify-content: start;
      overflow: auto hidden;
      overscroll-behavior-x: contain;
    }
    .few:not(.compact) {
      grid-template-columns: repeat(var(--kinds), minmax(var(--target), 1fr));
    }
    button {
      touch-action: pan-x;
    }
  }
</style>
