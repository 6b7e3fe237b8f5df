<!-- The standings on the wall or, before the start, who has joined. -->
<script lang="ts">
  import { t } from '../../../../lib/messages/messages.svelte';
  import type { Standing, TournamentState } from '../../net/protocol';
  import { shownName } from '../../words';
  import { inFigures, inHalves } from '../words';
  import Tiles from './Tiles.svelte';

  const { tournament, unit }: { tournament: TournamentState; unit: number } = $props();

  const begun = $derived(tournament.round > 0);
  const standings = $derived(tournament.standings.filter(({ withdrawn }) => begun || !withdrawn));
  const tieBreak = $derived(tournament.tie_breaks[0]);
</script>

<section class="ranking">
  <h2>
    {#if begun}
      {t(tournament.status === 'over' ? 'tournament.standings.final' : 'tournament.standings')}
      {#if tieBreak}<small class="soft">
          {t('tournament.standings.points')} · {t(`tournament.short.${tieBreak}`)}
        </small>{/if}
    {:else}
      {t('tournament.players', { count: standings.length })}
    {/if}
  </h2>
  <Tiles
    items={standings}
    keyOf={({ player }: Standing) => player.id}
    tile={{ ratio: begun ? 8.5 : 6, least: 3.6 * unit, most: 7.5 * unit }}
    lines
  >
    {#snippet children({ rank, player, points, tie_breaks: tieBreaks, withdrawn }: Standing)}
      <!-- In the final standings, a name struck through would look disqualified. -->
      <p class={['line', { withdrawn: withdrawn && tournament.status !== 'over' }]}>
        {#if begun}<span class="rank soft">{rank}</span>{/if}
        <strong>{shownName(player.name)}</strong>
        {#if withdrawn}<span class="visually-hidden">{t('tournament.standings.withdrawn')}</span>{/if}
        {#if begun}
          <b>{inHalves(points)}</b>
          {#if tieBreaks[0] !== undefined}<small class="soft">{inFigures(tieBreaks[0])}</small>{/if}
        {/if}
      </p>
    {/snippet}
  </Tiles>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--unit);
    min-height: 0;
  }
  h2 {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    font-size: calc(3.4 * var(--unit));
  }
  h2 small {
    font: 400 0.65em var(--font-text);
  }
  .line {
    display: flex;
    gap: 0.4em;
    align-items: center;
    margin-bottom: 0.15em;
    padding: 0 0.5em;
    border-radius: 0.3em;
    background: var(--panel);
    font-size: calc(0.56 * var(--tile));
    font-variant-numeric: lining-nums tabular-nums;
    white-space: nowrap;
    animation: appear 0.5s;
  }
  .rank {
    width: 1.1em;
    text-align: right;
  }
  strong {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .withdrawn strong {
    color: var(--text-soft);
    font-weight: 400;
    text-decoration: line-through;
  }
  b {
    color: var(--gold);
  }
  .line small {
    min-width: 2.4em;
    font-size: 0.7em;
    text-align: right;
  }
</style>
