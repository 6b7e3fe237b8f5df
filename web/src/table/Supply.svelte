<!-- One player: name, score, and the buildings that are left. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { shapeOf } from '../core/core';
  import type { Kind } from '../core/names';
  import type { Colour, Stock } from '../core/types';
  import type { Controller } from './controller.svelte';
  import Crest from '../board/Crest.svelte';
  import { capitalised } from '../lib/words';
  import Miniature from '../board/Miniature.svelte';

  interface Props {
    controller: Controller;
    colour: Colour;
    role?: string;
    /** The points from earlier rounds, if there were any. */
    earlier?: number;
    /** Ends the heading. */
    badge?: Snippet<[Colour]>;
    /** Shrinks to a single row on a narrow screen. */
    compact: boolean;
    onpress: (event: PointerEvent, kind: Kind) => void;
    onpick: (event: MouseEvent, kind: Kind) => void;
  }

  const { controller, colour, role = '', earlier, badge, compact, onpress, onpick }: Props = $props();
  const { core, table, hand } = $derived(controller);

  const usable = $derived(table.opensSupply(colour));
  const score = $derived(table.shown.score[colour]);

  function describe({ kind, copies, fits }: Stock, withheld: boolean): string {
    if (copies === 0) return `${capitalised(kind)}, built`;
    return `${capitalised(kind)}, ${copies} left${withheld ? ', not on offer' : fits ? '' : ', no room'}`;
  }
</script>

<section class={['supply', { compact, moving: table.mover === colour }]} aria-label="{capitalised(colour)}’s supply">
  <header>
    <Crest {colour} />
    <strong>{capitalised(colour)}</strong>
    <span class="role soft">{role}</span>
    <span class="score" title="Points for what is not yet built. Fewer is better.">
      <strong>{score}</strong> <span class="soft">to build</span>
    </span>
    {#if earlier !== undefined}
      <span class="total" title="With the earlier rounds">
        <strong>{earlier + score}</strong> <span class="soft">in all</span>
      </span>
    {/if}
    {@render badge?.(colour)}
  </header>
  <div class="tray">
    {#each table.shown.supply[colour] as stock (stock.kind)}
      {const { kind, copies, fits } = $derived(stock)}
      {const held = $derived(table.person === colour && hand.kind === kind)}
      {const due = $derived(usable && kind === 'cathedral' && table.position.cathedralDue)}
      {const withheld = $derived(table.person === colour && table.offered?.includes(kind) === false)}
      <button
        class={{ built: copies === 0, dimmed: copies > 0 && (!fits || withheld), withheld, due }}
        disabled={!usable || copies === 0}
        aria-label={describe(stock, withheld)}
        aria-pressed={held}
        data-kind={kind}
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
        <span class="name">{capitalised(kind)}</span>
      </button>
    {/each}
  </div>
</section>

<style>
  .supply {
    overflow: hidden;
    border: 2px solid var(--border);
    border-radius: var(--radius);
    background: var(--panel);
    user-select: none;
    transition: border-color 0.2s;
  }
  .moving {
    border-color: var(--gold);
  }
  header {
    display: flex;
    gap: 0.45em;
    align-items: center;
    padding: 0.35em 0.6em;
    white-space: nowrap;
  }
  .role {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .score strong,
  .total strong {
    font-size: 1.2em;
    line-height: 1;
  }
  .total {
    padding-left: 0.45em;
    border-left: 1px solid var(--border);
  }
  .tray {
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
    font-size: 0.8rem;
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
    header {
      padding-block: 0.1em;
      font-size: 0.9rem;
    }
    .name {
      display: none;
    }
    .tray {
      padding: 2px;
    }
    .model {
      max-width: 6.1dvh;
      min-width: 36px;
      margin: auto;
    }
  }
  @media (orientation: portrait), (max-height: 520px) {
    .compact .tray {
      grid-template-columns: repeat(12, minmax(0, 1fr));
    }
    .compact button {
      padding: 0;
    }
    .compact .model {
      min-width: 0;
    }
    .compact .copies {
      inset: -1px -1px auto auto;
      padding: 0 0.2em;
      font-size: 0.6rem;
      line-height: 1.1;
    }
  }
  @media (orientation: landscape) and (min-height: 521px) and (max-height: 700px) {
    .model {
      max-width: 8dvh;
    }
  }
</style>
