<!-- One game of a round: its players, their clocks or their points, and the city. It fills the width that it is given. -->
<script lang="ts">
  import { outlinePath } from '../../../board/art/outline';
  import Crest from '../../../board/Crest.svelte';
  import MiniBoard from '../../../board/MiniBoard.svelte';
  import type { Core } from '../../../core/core';
  import { COLOURS, type Colour } from '../../../core/types';
  import { cellsOf } from '../../../lib/cells';
  import { t } from '../../../lib/messages/messages.svelte';
  import Rich from '../../../lib/messages/Rich.svelte';
  import { now } from '../../../lib/now';
  import { lowTimeOf } from '../../../model/clock';
  import ClockFace from '../../../table/match/ClockFace.svelte';
  import type { Pairing, TournamentState } from '../net/protocol';
  import { timeLeft } from '../play/clock';
  import type { LiveBoard } from './feed.svelte';
  import { gameRounds, inHalves, nameIn, noteOn, pointsFor } from './words';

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
  const rounds = $derived(gameRounds(core, tournament.rules));
  const over = $derived(pairing.result !== null);
  const unknown = $derived(clocks?.lostAt !== undefined && clocks.running !== null);
</script>

{#snippet unit(words: string)}{words}{/snippet}

{#snippet side(colour: Colour)}
  {const points = $derived(pointsFor(pairing, colour))}
  {const running = $derived(clocks?.running === colour)}
  {const name = $derived(nameIn(tournament, pairing[colour]))}
  <div class={['side', { winner: points === 1 }]}>
    <p class="who"><Crest {colour} /><strong class={['name', { long: name.length > 10 }]}>{name}</strong></p>
    {#if points !== null}
      <b class="points">{inHalves(points)}</b>
    {:else if board && position && clocks}
      {const left = $derived(running ? timeLeft(clocks, colour, now()) : clocks[colour])}
      <p class="state">
        <ClockFace
          label={t('clock.of', { colour, unknown })}
          {left}
          running={!unknown && board.to_move === colour}
          low={!unknown && left < lowTimeOf(tournament.clock)}
          {unknown}
        />
        <small class="soft" title={t('supply.scoreMeaning')}>
          <Rich
            key={board.round > 1 ? 'supply.total' : 'supply.score'}
            given={{ points: board.totals[colour] + position.score[colour] }}
            tags={{ unit }}
          />
        </small>
      </p>
    {/if}
  </div>
{/snippet}

<div class="frame">
  <div class={['board-card', { over }]}>
    <div class="city">
      <MiniBoard {position} ruled />
      {#if last && !over}
        <svg class="last" viewBox="-60 -60 1120 1120" aria-hidden="true">
          <path d={outlinePath(cellsOf(last), 2)} />
        </svg>
      {/if}
    </div>
    <div class="words">
      <p class="caption soft">
        <span>{t('tournament.board', { board: pairing.board })}</span>
        {#if over}
          <span>{noteOn(pairing)}</span>
        {:else if board && rounds > 1}
          <span class="stage" role="img" aria-label={t('tournament.board.stage', { round: board.round, rounds })}>
            {#each { length: rounds }, index (index)}<i class={{ reached: index < board.round }}></i>{/each}
          </span>
        {/if}
      </p>
      {#each COLOURS as colour (colour)}{@render side(colour)}{/each}
    </div>
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
  }
  .board-card {
    display: grid;
    grid-template: 56cqw / 56cqw minmax(0, 1fr);
    gap: 2cqw;
    padding: 1.5cqw 2.5cqw 1.5cqw 1.5cqw;
    border: 1px solid var(--border);
    border-radius: 3cqw;
    background: var(--panel);
    color: var(--text);
    font-size: 6cqw;
    line-height: 1;
  }
  .words {
    display: grid;
    grid-template: auto 1fr 1fr / minmax(0, 1fr);
    padding-top: 0.3em;
  }
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
    align-content: center;
  }
  .side + .side {
    border-top: 1px solid var(--border);
  }
  p {
    display: flex;
    gap: 0.3em;
    align-items: center;
  }
  .caption {
    flex-wrap: wrap;
    justify-content: space-between;
    font-size: 0.72em;
  }
  .stage {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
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
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .long {
    font-size: 0.78em;
  }
  .state :global(.clock) {
    flex: none;
    margin: 0;
    font-size: 1.05em;
  }
  small {
    font-size: 0.6em;
  }
  small :global(b) {
    display: block;
    color: var(--text);
    font-size: 1.2em;
  }
  .points {
    margin-left: 0.8em;
    font-size: 1.6em;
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
