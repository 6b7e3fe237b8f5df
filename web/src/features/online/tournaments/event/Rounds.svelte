<!-- A round's pairings and results: the current one, unless the reader has turned back. -->
<script lang="ts">
  import Crest from '../../../../board/Crest.svelte';
  import { COLOURS } from '../../../../core/types';
  import { t } from '../../../../lib/messages/messages.svelte';
  import Icon from '../../../../lib/widgets/Icon.svelte';
  import { onlineLink } from '../../../../model/links/online';
  import type { Pairing, TournamentState } from '../../net/protocol';
  import type { Feed } from '../feed.svelte';
  import { inHalves, nameIn, noteOn, pointsFor } from '../words';
  import Correction from './Correction.svelte';

  const { feed, tournament, organising }: { feed: Feed; tournament: TournamentState; organising: boolean } = $props();

  let chosen = $state<number | null>(null);
  let earlier = $state.raw<{ round: number; answer: Pairing[] | string } | null>(null);
  let correcting = $state.raw<{ round: number; pairing: Pairing } | null>(null);

  const round = $derived(Math.min(chosen ?? Infinity, tournament.round));
  const answer = $derived(
    round === tournament.round ? tournament.pairings : earlier?.round === round && earlier.answer,
  );

  // Any news of the tournament may be of a correction, so the round is asked for again.
  $effect(() => {
    const wanted = round;
    if (wanted === tournament.round) return;
    let outdated = false;
    void feed.pairingsOf(wanted).then((answer) => outdated || (earlier = { round: wanted, answer }));
    return () => (outdated = true);
  });

  const exists = (to: number) => to >= 1 && to <= tournament.round;

  function turnTo(to: number) {
    if (exists(to)) chosen = to === tournament.round ? null : to;
  }
</script>

{#snippet turn(to: number, label: string, icon: 'back' | 'next')}
  <!-- A disabled button would drop the focus. -->
  <button class="button quiet" aria-label={label} aria-disabled={!exists(to)} onclick={() => turnTo(to)}>
    <Icon name={icon} />
  </button>
{/snippet}

{#snippet sides(pairing: Pairing)}
  <span class="number soft">{pairing.light === null ? '' : pairing.board}</span>
  <span class="sides">
    {#each COLOURS.filter((colour) => pairing[colour] !== null) as colour (colour)}
      {const points = $derived(pointsFor(pairing, colour))}
      <span class={['side', { winner: points === 1 }]}>
        {#if pairing.light !== null}<Crest {colour} />{/if}
        <span class="name">{nameIn(tournament, pairing[colour])}</span>
        {#if points !== null}<b>{inHalves(points)}</b>{/if}
      </span>
    {/each}
    {#if noteOn(pairing)}<span class="note soft">{noteOn(pairing)}</span>{/if}
  </span>
  <span class="note soft">
    {#if pairing.light === null}{t('tournament.board.bye')}
    {:else if pairing.result === null}{t('tournament.board.live')}{/if}
  </span>
{/snippet}

<section class="rounds">
  <header>
    <h2 aria-live="polite">{t('tournament.round', { round })}</h2>
    {#if tournament.round > 1}
      {@render turn(round - 1, t('tournament.round.earlier'), 'back')}
      {@render turn(round + 1, t('tournament.round.later'), 'next')}
    {/if}
  </header>
  {#if Array.isArray(answer)}
    <ul>
      {#each answer as pairing (pairing.board)}
        <li class="surface">
          {#if pairing.game}
            <a class="pairing" href={onlineLink(pairing.game)}>{@render sides(pairing)}</a>
          {:else}
            <div class="pairing">{@render sides(pairing)}</div>
          {/if}
          {#if organising && pairing.light !== null && pairing.result !== null}
            {const label = $derived(t('tournament.correct', { board: pairing.board }))}
            <button
              class="button quiet"
              aria-label={label}
              title={label}
              onclick={() => (correcting = { round, pairing })}
            >
              <Icon name="edit" />
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  {:else}
    <p class="soft" role="status">{answer || t('online.looking')}</p>
  {/if}
</section>

{#if correcting}<Correction {feed} {tournament} {...correcting} onclose={() => (correcting = null)} />{/if}

<style>
  header {
    display: flex;
    align-items: center;
  }
  h2 {
    flex: 1;
  }
  .button {
    flex: none;
    padding: 0;
  }
  header .button {
    margin-top: -14px;
    margin-bottom: -6px;
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
  }
  .pairing {
    display: grid;
    flex: 1;
    grid-template-columns: 1.3em minmax(0, 1fr) auto;
    gap: 8px;
    align-items: center;
    min-width: 0;
    min-height: var(--target);
    padding: 6px 10px;
    border-radius: inherit;
    color: var(--text);
    line-height: 1.25;
    text-decoration: none;
  }
  @media (hover: hover) {
    a:hover {
      background: var(--panel-raised);
    }
  }
  .number {
    text-align: center;
  }
  .side {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  .name {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .winner {
    font-weight: 700;
  }
  .note {
    font-size: 0.9rem;
  }
</style>
