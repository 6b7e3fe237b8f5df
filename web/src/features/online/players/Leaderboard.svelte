<script lang="ts">
  import { locale, t } from '../../../lib/messages/messages.svelte';
  import ClubPage from '../ClubPage.svelte';
  import { connect } from '../net/connect';
  import { identity } from '../net/identity.svelte';
  import { Pages } from '../net/pages.svelte';
  import { leaderboardReply } from '../net/protocol';
  import More from './More.svelte';
  import PlayerName from './PlayerName.svelte';
  import Rating from './Rating.svelte';

  const connection = connect({ greeted: (): void => void players.reload() });
  const players = Pages.of(
    (after) => connection.request({ type: 'leaderboard', after }, leaderboardReply),
    (reply) => reply.players,
  );
</script>

<ClubPage title={t('player.leaderboard')} tab="leaderboard" {connection}>
  <div class="leaderboard">
    {#if players.items?.length}
      <div class="surface">
        <table>
          <thead class="soft">
            <tr>
              <th scope="col"><span class="visually-hidden">{t('player.column.rank')}</span></th>
              <th scope="col" class="name">{t('player.column.player')}</th>
              <th scope="col">{t('player.rating')}</th>
              <th scope="col">{t('games.list')}</th>
            </tr>
          </thead>
          <tbody>
            {#each players.items as player (player.id)}
              <tr aria-current={player.id === identity.player?.id || undefined}>
                <td class={['rank', { top: player.rank <= 3 }]}>{player.rank}</td>
                <th scope="row" class="name"><PlayerName {player} rating={false} /></th>
                <td class="rating"><Rating {player} /></td>
                <td class="soft">{player.games.toLocaleString(locale())}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {/if}
    <More pages={players} empty={t('player.leaderboard.none')} />
    {#if players.items?.some(({ provisional }) => provisional)}
      <p class="soft">{t('player.provisional.text')}</p>
    {/if}
  </div>
</ClubPage>

<style>
  .leaderboard {
    max-width: 40rem;
    margin: auto;
  }
  .surface {
    overflow: hidden;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: lining-nums tabular-nums;
  }
  th,
  td {
    padding: 0 clamp(5px, 1.6vw, 14px);
    line-height: 1.1;
    text-align: end;
  }
  tr > :last-child {
    padding-inline-end: clamp(10px, 2vw, 18px);
  }
  thead th {
    padding-block: 10px;
    font-size: 0.95rem;
    font-weight: 400;
  }
  tbody tr {
    border-top: 1px solid var(--border);
  }
  tr[aria-current] {
    background: var(--panel-raised);
    box-shadow: inset 3px 0 var(--gold);
  }
  .name {
    width: 100%;
    text-align: start;
  }
  .rank {
    padding-inline-start: clamp(10px, 2vw, 18px);
    color: var(--text-soft);
  }
  .top {
    color: var(--gold);
  }
  .top,
  .rating {
    font-weight: 700;
  }
  p {
    margin-top: 12px;
    font-size: 0.95rem;
    text-align: center;
    text-wrap: balance;
  }
</style>
