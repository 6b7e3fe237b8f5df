<!-- What has been made on the analysis board and in the editor. -->
<script lang="ts">
  import MiniBoard from '../../board/MiniBoard.svelte';
  import type { Core } from '../../core/core';
  import { routeOf } from '../../lib/router/router.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import { dateOf } from '../../model/games/words';
  import { openAnalysisLink } from '../../model/links/analysis';
  import { openEditorLink } from '../../model/links/editor';
  import { branchesAlong, entriesOf, inWrittenOrder } from '../../model/variations/tree';
  import type { SavedWork, Work } from '../../model/work/savedWork';

  const { core, work }: { core: Core; work: SavedWork } = $props();

  /** Only those on show are replayed and drawn. */
  const PAGE = 3;
  let shownCount = $state(PAGE);
  /** Each keeps its place in the list until the screen is left, so that it can be brought back. */
  let deleted = $state.raw<Work[]>([]);
  const rows = $derived([...work.all, ...deleted].sort((a, b) => b.changedAt - a.changedAt));

  function summaryOf(link: string) {
    const { name, parameters } = routeOf(link);
    if (name === 'editor') {
      const position = openEditorLink(core, parameters).value?.position;
      return { title: t('games.position', { count: position?.pieces.length ?? 0 }), position };
    }
    const { start, tree = [], path = [] } = openAnalysisLink(core, parameters).notes ?? {};
    return {
      title: t('games.analysis', { count: inWrittenOrder(entriesOf(tree)).length }),
      position: branchesAlong(tree, path).at(-1)?.step.after ?? start,
    };
  }

  function toggle(row: Work) {
    if (deleted.includes(row)) {
      deleted = deleted.filter((other) => other !== row);
      work.save(row);
    } else {
      deleted = [...deleted, row];
      work.remove(row);
    }
  }
</script>

{#each rows.slice(0, shownCount) as row, index (index)}
  {const link = $derived(row.link)}
  {const summary = $derived(summaryOf(link))}
  {const gone = $derived(deleted.includes(row))}
  <div class="row">
    {#if gone}
      <p class="soft">{t('games.workDeleted', { title: summary.title })}</p>
    {:else}
      <a href={link}>
        <span class="picture"><MiniBoard position={summary.position} /></span>
        <span><strong>{summary.title}</strong> <span class="soft">{dateOf(row.changedAt)}</span></span>
      </a>
    {/if}
    <button
      class={['button', { quiet: !gone }]}
      aria-label={t(gone ? 'games.restoreWork' : 'games.deleteWork', { title: summary.title })}
      onclick={() => toggle(row)}
    >
      {#if gone}{t('games.restore')}{:else}<Icon name="bin" />{/if}
    </button>
  </div>
{:else}
  <p class="soft">{t('games.noWork')}</p>
{/each}
{#if rows.length > shownCount}
  <button class="button more" onclick={() => (shownCount *= 4)}>{t('games.showMore', { count: rows.length })}</button>
{/if}

<style>
  .row {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: space-between;
    min-height: 58px;
    border-top: 1px solid var(--border);
  }
  a {
    display: grid;
    flex: 1;
    grid-template-columns: 48px minmax(0, 1fr);
    gap: 10px;
    align-items: center;
    color: inherit;
    text-decoration: none;
  }
  a,
  p {
    font-size: 1rem;
    line-height: 1.15;
  }
  strong {
    display: block;
  }
  .button {
    padding: 0 7px;
    font-size: 1rem;
  }
  .more {
    width: 100%;
    margin-top: 6px;
  }
</style>
