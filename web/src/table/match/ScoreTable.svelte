<script lang="ts">
  import { endedEarly } from '../../core/result';
  import { locale, t } from '../../lib/messages/messages.svelte';
  import { COLOURS, type ByColour } from '../../core/types';
  import type { MatchView } from './matchView';
  import { leaderOf } from '../../core/core';
  import Crest from '../../board/Crest.svelte';

  const { game }: { game: MatchView } = $props();
  const { rounds, total, bonus } = $derived(game.match);
  const hasBonus = $derived(bonus.dark + bonus.light > 0);
  const points = (count: number) => count.toLocaleString(locale()).replace('-', '−');
</script>

{#snippet row(title: string, score: ByColour<number>, counts: boolean)}
  <tr class={{ soft: !counts }}>
    <th scope="row">{title}</th>
    {#each COLOURS as colour (colour)}
      <td class={{ better: counts && leaderOf(score)?.colour === colour }}>{points(score[colour])}</td>
    {/each}
  </tr>
{/snippet}

<table>
  <caption class="soft">{t('match.scoreMeaning')}</caption>
  <thead>
    <tr>
      <td></td>
      {#each COLOURS as colour (colour)}
        <th scope="col">
          <Crest {colour} />
          {t('common.colour', { colour })}
          {#if game.roleOf(colour)}<small class="soft">{game.roleOf(colour)}</small>{/if}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rounds as { score, over }, index (index)}
      {@render row(t('match.round', { round: index + 1, over }), score, over)}
    {/each}
    {#if hasBonus}
      <tr>
        <th scope="row">{t('handicap.bonus')}</th>{#each COLOURS as colour (colour)}<td>
            {bonus[colour] > 0 ? points(-bonus[colour]) : ''}
          </td>{/each}
      </tr>
    {/if}
  </tbody>
  {#if (rounds.length > 1 || hasBonus) && !endedEarly(game.match)}
    <tfoot>{@render row(t('match.total'), total, true)}</tfoot>
  {/if}
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: center;
  }
  caption {
    padding-top: 6px;
    caption-side: bottom;
    font-size: 0.95rem;
    text-align: left;
  }
  th,
  td {
    padding: 6px 0;
    border-bottom: 1px solid var(--border);
  }
  th[scope='col'] {
    width: 30%;
    vertical-align: top;
    white-space: nowrap;
  }
  th[scope='row'] {
    font-weight: 400;
    text-align: left;
  }
  td {
    font-size: 1.3rem;
  }
  small {
    display: block;
    font-weight: 400;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  tfoot {
    border-top: 2px solid var(--text-soft);
  }
  .better {
    color: var(--gold);
    font-weight: 700;
  }
  @media (orientation: portrait), (max-height: 520px) {
    th,
    td {
      padding: 1px 0;
    }
    td {
      font-size: 1.1rem;
      line-height: 1.2;
    }
    small {
      line-height: 1;
    }
    caption {
      padding-top: 2px;
      font-size: 0.85rem;
    }
  }
</style>
