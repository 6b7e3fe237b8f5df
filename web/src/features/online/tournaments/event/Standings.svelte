<!-- The table of places or, before the start, who has joined. -->
<script lang="ts">
  import { t } from '../../../../lib/messages/messages.svelte';
  import { identity } from '../../net/identity.svelte';
  import type { TournamentState } from '../../net/protocol';
  import PlayerName from '../../players/PlayerName.svelte';
  import { inFigures, inHalves } from '../words';

  const { tournament }: { tournament: TournamentState } = $props();
  const { round, status, standings, tie_breaks: tieBreaks } = $derived(tournament);
  const entered = $derived(standings.filter(({ withdrawn }) => !withdrawn));
</script>

{#snippet heading(short: string, long: string, kind = '')}
  <th scope="col" class={kind} title={long}>
    <span aria-hidden="true">{short}</span><span class="visually-hidden">{long}</span>
  </th>
{/snippet}

<section class="standings">
  {#if round === 0}
    <h2 aria-live="polite">{t('tournament.players', { count: entered.length })}</h2>
    <ul class="entered">
      {#each entered as { player } (player.id)}<li class="surface"><PlayerName {player} /></li>{/each}
    </ul>
  {:else}
    <h2>{t(status === 'over' ? 'tournament.standings.final' : 'tournament.standings')}</h2>
    <div class="surface">
      <table>
        <thead>
          <tr class="soft">
            {@render heading('#', t('tournament.standings.rank'))}
            <th scope="col" class="who">{t('tournament.standings.player')}</th>
            <th scope="col">{t('tournament.standings.points')}</th>
            {@render heading('+ = −', t('tournament.standings.record'), 'wide')}
            {#each tieBreaks as name (name)}
              {@render heading(t(`tournament.short.${name}`), t(`tournament.tieBreak.${name}`), 'tie')}
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each standings as { rank, player, points, tie_breaks: values, won, drawn, lost, withdrawn } (player.id)}
            <tr class={{ own: player.id === identity.player?.id }}>
              <td class="rank">{rank}</td>
              <th scope="row" class="who">
                <PlayerName {player} />
                {#if withdrawn}<small class="soft">{t('tournament.standings.withdrawn')}</small>{/if}
              </th>
              <td class="points">{inHalves(points)}</td>
              <td class="wide soft">{won} {drawn} {lost}</td>
              {#each values as value, index (index)}<td class="tie soft">{inFigures(value)}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <details class="soft">
      <summary>{t('tournament.standings.how')}</summary>
      <p>{t('tournament.standings.scoring', { swiss: tournament.system === 'swiss' })}</p>
      <dl>
        {#each tieBreaks as name (name)}
          <dt>{t(`tournament.short.${name}`)}</dt>
          <dd>{t(`tournament.tieBreak.${name}`)}</dd>
        {/each}
      </dl>
    </details>
  {/if}
</section>

<style>
  .entered {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    align-content: center;
    min-height: var(--target);
    padding: 0 14px;
    overflow-wrap: anywhere;
    animation: appear 0.4s;
  }
  div {
    padding: 2px 6px 6px;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: lining-nums tabular-nums;
  }
  th,
  td {
    height: var(--target);
    padding: 0 clamp(3px, 1vw, 8px);
    font-weight: 400;
    line-height: 1.1;
    text-align: center;
    white-space: nowrap;
  }
  thead th {
    position: relative;
    height: 32px;
    font-size: 0.95rem;
  }
  tbody tr {
    border-top: 1px solid var(--border);
  }
  .own {
    background: var(--panel-raised);
  }
  .who {
    width: 100%;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    margin: -8px 0 4px;
  }
  .points {
    color: var(--gold);
    font-size: 1.2rem;
    font-weight: 700;
  }
  .wide {
    word-spacing: 0.3em;
  }
  .tie,
  details {
    font-size: 0.95rem;
  }
  summary {
    cursor: pointer;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 4px 12px;
    margin: 6px 0 0;
  }
  dt {
    font-weight: 700;
  }
  dd {
    margin: 0;
  }
  @media (max-width: 480px) {
    .wide {
      display: none;
    }
  }
</style>
