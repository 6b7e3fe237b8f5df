<script lang="ts">
  import { levelName, type Core } from '../../core/core';
  import { t } from '../../lib/messages/messages.svelte';
  import { tallyAt, type Result } from '../../model/games/results';

  const { core, results }: { core: Core; results: Result[] } = $props();

  const COLUMNS = ['level', 'won', 'drawn', 'lost'] as const;

  const rows = $derived(
    core.catalogue.levels
      .map(({ level }) => ({ level, name: levelName(core, level), ...tallyAt(results, level) }))
      .filter(({ won, drawn, lost }) => won + drawn + lost > 0),
  );
</script>

{#if rows.length > 0}
  <table>
    <thead>
      <tr class="soft">
        {#each COLUMNS as column (column)}<th scope="col">{t(`games.column.${column}`)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { level, name, won, drawn, lost } (level)}
        <tr>
          <th scope="row">
            {level}
            {name}
            <span class="bar">
              <span class="won" style:flex={won}></span>
              <span style:flex={drawn}></span>
              <span class="lost" style:flex={lost}></span>
            </span>
          </th>
          <td>{won}</td>
          <td>{drawn}</td>
          <td>{lost}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <p class="soft">{t('games.noResults')}</p>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: right;
  }
  th,
  td {
    padding: 5px 0;
  }
  thead th {
    width: 3.3em;
    font-size: 0.95rem;
    font-weight: 400;
  }
  th:first-child {
    width: auto;
    text-align: left;
  }
  tbody tr {
    border-top: 1px solid var(--border);
  }
  .bar {
    display: flex;
    height: 5px;
    margin: 2px 0;
    overflow: hidden;
    border-radius: 3px;
    background: var(--border);
  }
  .won {
    background: var(--good);
  }
  .lost {
    background: var(--bad);
  }
</style>
