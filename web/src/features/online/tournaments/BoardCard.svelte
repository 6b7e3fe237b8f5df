<!-- One game of a round: its players, their clocks or their points, and the city. Its size follows the font's. -->
<script lang="ts">
  import { outlinePath } from '../../../board/art/outline';
  import Crest from '../../../board/Crest.svelte';
  import MiniBoard from '../../../board/MiniBoard.svelte';
  import type { Core } from '../../../core/core';
  import type { Colour } from '../../../core/types';
  import { cellsOf } from '../../../lib/cells';
  import { t } from '../../../lib/messages/messages.svelte';
  import { now } from '../../../lib/now';
  import { lowTimeOf } from '../../../model/clock';
  import { valuesOf } from '../../../model/ruleWords';
  import ClockFace from '../../../table/match/ClockFace.svelte';
  import type { Pairing, TournamentState } from '../net/protocol';
  import { timeLeft } from '../play/clock';
  import type { LiveBoard } from './feed.svelte';
  import { inHalves, nameIn, noteOn, pointsFor } from './words';

  interface Props {
    core: Core;
    tournament: TournamentState;
    pairing: Pairing;
    live: LiveBoard | undefined;
  }

  const { core, tournament, pairing, live }: Props = $props();

  const board = $derived(live?.board);
  const clocks = $derived(live?.clocks ?? null);
  const position = $derived(board && core.bridge.viewPosition({ rules: board.rules, text: board.position }).value);
  const last = $derived(board?.last?.split('/')[0]);
  const rounds = $derived(Number(valuesOf(core, tournament.rules).rounds));
  const over = $derived(pairing.result !== null);
  const unknown = $derived(clocks?.lostAt !== undefined && clocks.running !== null);
</script>

{#snippet side(colour: Colour)}
  {const points = $derived(pointsFor(pairing, colour))}
  {const running = $derived(clocks?.running === colour)}
  <p class={['side', { winner: points === 1 }]}>
    <Crest {colour} />
    <strong class="name">{nameIn(tournament, pairing[colour])}</strong>
    {#if points !== null}
      <b class="points">{inHalves(points)}</b>
    {:else if clocks}
      {const left = $derived(running ? timeLeft(clocks, colour, now()) : clocks[colour])}
      <ClockFace
        label={t('clock.of', { colour, unknown })}
        {left}
        running={!unknown && board?.to_move === colour}
        low={!unknown && left < lowTimeOf(tournament.clock)}
        {unknown}
      />
    {/if}
  </p>
{/snippet}

<div class={['board-card', { over }]}>
  <p class="caption soft">
    <span>{t('tournament.board', { board: pairing.board })}</span>
    {#if over}
      <span>{noteOn(pairing) ?? t('tournament.board.over')}</span>
    {:else if board && rounds > 1}
      <span class="stage" role="img" aria-label={t('tournament.board.stage', { round: board.round, rounds })}>
        {#each { length: rounds }, index (index)}<i class={{ reached: index < board.round }}></i>{/each}
      </span>
    {/if}
  </p>
  {@render side('light')}
  <div class="city">
    <MiniBoard {position} ruled />
    {#if last && !over}
      <svg class="last" viewBox="-60 -60 1120 1120" aria-hidden="true">
        <path d={outlinePath(cellsOf(last), 2)} />
      </svg>
    {/if}
  </div>
  {@render side('dark')}
</div>

<style>
  .board-card {
    display: grid;
    grid-template: 1.1em 1.5em auto 1.5em / minmax(0, 1fr);
    gap: 0.15em;
    padding: 0.35em 0.5em;
    border: 1px solid var(--border);
    border-radius: 0.6em;
    background: var(--panel);
    color: var(--text);
  }
  p {
    display: flex;
    gap: 0.3em;
    align-items: center;
    white-space: nowrap;
  }
  .caption {
    justify-content: space-between;
    font-size: 0.8em;
  }
  .stage {
    display: flex;
    gap: 0.2em;
    min-width: 0;
  }
  i {
    width: 0.55em;
    height: 0.55em;
    border: 1px solid;
    border-radius: 50%;
  }
  .reached {
    background: currentColor;
  }
  .name {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .side :global(.clock) {
    flex: none;
    margin: 0;
    font-size: 1.05em;
  }
  .points {
    font-size: 1.3em;
    line-height: 1;
  }
  .winner {
    color: var(--gold);
  }
  .city {
    position: relative;
  }
  .over .city {
    opacity: 0.6;
  }
  .last {
    position: absolute;
    inset: 0;
    fill: none;
    stroke: var(--mark-last);
    stroke-width: 14;
  }
</style>
