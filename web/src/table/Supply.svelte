<!-- One player: name, score, and the buildings that are left. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/messages/messages.svelte';
  import Rich from '../lib/messages/Rich.svelte';
  import type { Kind } from '../core/names';
  import type { Colour } from '../core/types';
  import type { Controller } from './controller.svelte';
  import Crest from '../board/Crest.svelte';
  import Tray from './Tray.svelte';

  interface Props {
    controller: Controller;
    colour: Colour;
    /** Stands in place of the colour's name. */
    name?: string;
    rating?: string;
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

  const { controller, colour, name, rating, role = '', earlier, badge, compact, onpress, onpick }: Props = $props();
  const { table } = $derived(controller);

  const score = $derived(table.shown.score[colour]);

  const { headStartLeft, inHeadStart, toMove, cathedralDue } = $derived(table.position);
  const inFirstTurn = $derived(toMove === colour && !cathedralDue && (inHeadStart || headStartLeft > 0));
</script>

{#snippet unit(words: string)}<span class="unit soft">{words}</span>{/snippet}

<section class={['supply', { moving: table.mover === colour }]} aria-label={t('supply.title', { colour })}>
  <header>
    <Crest {colour} />
    <strong class="player">{name ?? t('common.colour', { colour })}</strong>
    {#if rating}<span class={['soft', { spare: earlier !== undefined || inFirstTurn }]}>{rating}</span>{/if}
    <span class={['role soft', { starting: inFirstTurn }]}>
      {inFirstTurn ? t('supply.headStart', { count: headStartLeft + 1 }) : role}
    </span>
    <span class={['score', { brief: earlier !== undefined }]} title={t('supply.scoreMeaning')}>
      <Rich key="supply.score" given={{ points: score }} tags={{ unit }} />
    </span>
    {#if earlier !== undefined}
      <span class="total" title={t('supply.totalMeaning')}>
        <Rich key="supply.total" given={{ points: earlier + score }} tags={{ unit }} />
      </span>
    {/if}
    {@render badge?.(colour)}
  </header>
  <Tray {controller} {colour} {compact} {onpress} {onpick} />
</section>

<style>
  .supply {
    overflow: hidden;
    border: 2px solid var(--border);
    border-radius: var(--radius);
    background: var(--panel);
    container-type: inline-size;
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
  .player {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .role {
    flex: 1;
    min-width: 0;
    line-height: 1;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  .starting {
    min-width: 5em;
  }
  /* A clock leaves no room for both, and nothing has been scored yet. */
  @container (max-width: 400px) {
    .spare,
    .starting ~ .score {
      display: none;
    }
  }
  .score :global(b),
  .total :global(b) {
    font-size: 1.2em;
    line-height: 1;
  }
  .total {
    padding-left: 0.45em;
    border-left: 1px solid var(--border);
  }
  @container (max-width: 385px) {
    .brief .unit {
      font-size: 0;
    }
  }
  @media (orientation: portrait), (max-height: 700px) {
    header {
      min-height: 22px;
      padding-block: 0;
      font-size: 0.9rem;
    }
  }
</style>
