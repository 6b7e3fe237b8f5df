<!-- A tournament for a projector: the code to join, then the boards, then the winners. It needs nobody's hand. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Core } from '../../../../core/core';
  import { listed, t } from '../../../../lib/messages/messages.svelte';
  import { tournamentLink } from '../../../../model/links/club';
  import type { Info, Pairing, TournamentState } from '../../net/protocol';
  import { addressesForOthers } from '../../net/server';
  import BoardCard from '../BoardCard.svelte';
  import type { Feed } from '../feed.svelte';
  import NextRound from '../NextRound.svelte';
  import Podium from '../Podium.svelte';
  import { stayAwake } from '../stayAwake';
  import { hasRoundsLeft, nameIn, stageOf, termsOf } from '../words';
  import JoinCode from './JoinCode.svelte';
  import Ranking from './Ranking.svelte';
  import Tiles from './Tiles.svelte';
  import Toolbar from './Toolbar.svelte';

  const { core, info, feed, tournament }: { core: Core; info: Info; feed: Feed; tournament: TournamentState } =
    $props();

  onMount(stayAwake);

  let width = $state(innerWidth);
  let height = $state(innerHeight);
  /** Everything is sized in these, so that the wall looks the same at any resolution. */
  const unit = $derived(Math.min(Math.max(width, height) / 160, Math.min(width, height) / 90));

  const { status, round, pairings } = $derived(tournament);
  const addresses = $derived(addressesForOthers(info, location.href));
  let chosen = $state(0);
  const url = $derived(addresses[chosen] ? new URL(tournamentLink(tournament.id), addresses[chosen]).href : null);
  const games = $derived(pairings.filter(({ light }) => light !== null));
  const byes = $derived(pairings.filter(({ light }) => light === null).map(({ dark }) => nameIn(tournament, dark)));
</script>

<svelte:head><title>{tournament.name} · {t('tournament.projector')} · Cathedral</title></svelte:head>
<svelte:window bind:innerWidth={width} bind:innerHeight={height} />

<main class="wall" style:--unit="{unit}px">
  <header>
    <div>
      <h1 dir="auto">{tournament.name}</h1>
      <p class="soft">{termsOf(tournament)}</p>
    </div>
    <p class="stage">
      {#if feed.nextRoundAt === null}{stageOf(tournament)}{:else}<NextRound
          round={round + 1}
          at={feed.nextRoundAt}
        />{/if}
    </p>
  </header>
  {#if status === 'cancelled'}
    <p class="cancelled">{t('tournament.cancelled')}</p>
  {:else}
    <div class={['halves', status]}>
      {#if status === 'open'}
        <JoinCode {info} {url} />
      {:else if status === 'over'}
        <div class="winners"><Podium standings={tournament.standings} /></div>
      {:else}
        <section class="boards" aria-label={t('tournament.round', { round })}>
          <Tiles
            items={games}
            keyOf={({ board }: Pairing) => board}
            tile={{ ratio: 1.62, least: 20 * unit, most: 60 * unit }}
          >
            {#snippet children(pairing: Pairing)}
              <div class="game">
                <BoardCard {core} {tournament} {pairing} live={feed.boards.get(pairing.game ?? '')} />
              </div>
            {/snippet}
          </Tiles>
          {#if byes.length > 0}<p class="byes">{t('tournament.projector.byes', { names: listed(byes) })}</p>{/if}
        </section>
      {/if}
      <div class="side">
        <Ranking {tournament} {unit} />
        {#if status === 'playing' && hasRoundsLeft(tournament)}<JoinCode {info} {url} small />{/if}
      </div>
    </div>
  {/if}
  <Toolbar {feed} {tournament} {addresses} bind:chosen />
</main>

<style>
  .wall {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: calc(1.5 * var(--unit));
    padding: calc(2 * var(--unit)) calc(3 * var(--unit));
    overflow: hidden;
  }
  header {
    display: flex;
    gap: 0 calc(4 * var(--unit));
    align-items: center;
    justify-content: space-between;
    font-size: calc(2.4 * var(--unit));
  }
  h1 {
    color: var(--gold);
    font-size: calc(4.6 * var(--unit));
    overflow-wrap: anywhere;
  }
  .stage {
    flex: none;
    font-size: calc(4.2 * var(--unit));
    font-weight: 700;
  }
  .stage :global(strong) {
    color: var(--gold);
  }
  .halves {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: calc(3 * var(--unit));
  }
  .playing {
    grid-template-columns: minmax(0, 1fr) calc(43 * var(--unit));
  }
  .boards,
  .side {
    display: flex;
    flex-direction: column;
  }
  .game {
    align-self: center;
    padding: 0 calc(var(--tile) / 50);
  }
  .byes {
    font-size: calc(2.8 * var(--unit));
    text-align: center;
  }
  .winners {
    align-self: center;
    font-size: calc(4 * var(--unit));
  }
  .cancelled {
    place-self: center;
    font-size: calc(4 * var(--unit));
    text-align: center;
  }
  @media (orientation: portrait) {
    header {
      flex-direction: column;
      text-align: center;
    }
    .halves {
      grid-template: repeat(2, minmax(0, 1fr)) / minmax(0, 1fr);
    }
  }
</style>
