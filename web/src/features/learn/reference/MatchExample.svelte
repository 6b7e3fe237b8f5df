<!-- The score of the match that the last basic lesson ends. -->
<script lang="ts">
  import type { Core } from '../../../core/core';
  import { COLOURS } from '../../../core/types';
  import { stepFrom } from '../../../core/step';
  import { startOf } from '../lesson';
  import { t } from '../../../lib/messages/messages.svelte';
  import { scoring } from '../lessons/scoring';

  const { core }: { core: Core } = $props();
  const rounds = $derived(scoring.steps.map((step) => stepFrom(core, startOf(core, step), step.solution).after.score));
</script>

<table>
  <caption class="soft">{t('rulebook.example')}</caption>
  <thead>
    <tr>
      <th scope="col">{t('rulebook.pointsColumn')}</th>
      {#each rounds.keys() as index (index)}<th scope="col">
          {t('rulebook.roundColumn', { round: index + 1 })}
        </th>{/each}
      <th scope="col">{t('rulebook.total')}</th>
    </tr>
  </thead>
  <tbody>
    {#each COLOURS as colour (colour)}
      <tr>
        <th scope="row">{t('common.colour', { colour })}</th>
        {#each rounds as score, index (index)}<td>{score[colour]}</td>{/each}
        <td><strong>{rounds.reduce((total, score) => total + score[colour], 0)}</strong></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    margin-block: auto;
    border-collapse: collapse;
    text-align: center;
  }
  th,
  td {
    padding: 8px 4px;
    border-bottom: 1px solid var(--border);
  }
  caption {
    padding-top: 6px;
    caption-side: bottom;
    font-size: 0.92em;
  }
</style>
