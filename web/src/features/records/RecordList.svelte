<script lang="ts" module>
  /** Only the games on show are replayed and drawn. */
  const PAGE = 12;

  export const pageOf = (game: number) => Math.ceil(game / PAGE);
</script>

<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import { linkTo } from '../../lib/router/router.svelte';
  import { sure, type Core } from '../../core/core';
  import { clamp } from '../../lib/cells';
  import Icon, { type IconName } from '../../lib/widgets/Icon.svelte';
  import type { Sources } from '../../model/work/sources';
  import RecordCard from './RecordCard.svelte';

  interface Props {
    core: Core;
    sources: Sources;
    matches: string[];
    page: number;
  }

  const { core, sources, matches, page: wanted }: Props = $props();

  const pages = $derived(pageOf(matches.length));
  const page = $derived(clamp(Math.trunc(wanted) || 1, 1, pages));
  const before = $derived((page - 1) * PAGE);
</script>

{#snippet turn(to: number, label: string, icon: IconName)}
  {#if to >= 1 && to <= pages && to !== page}
    <a class="button" href={linkTo('open', { page: to })} aria-label={label} title={label}><Icon name={icon} /></a>
  {:else}
    <button class="button" disabled aria-label={label}><Icon name={icon} /></button>
  {/if}
{/snippet}

<ul>
  {#each matches.slice(before, before + PAGE) as sgf, index (index)}
    {const game = $derived(before + index + 1)}
    <li>
      <RecordCard {core} {sources} {sgf} record={sure(core.bridge.viewRecord(sgf))} number={game}>
        {#snippet action(words)}
          <a class="button" href={linkTo('open', { game })} aria-describedby={words}>{t('record.moves')}</a>
        {/snippet}
      </RecordCard>
    </li>
  {/each}
</ul>
{#if pages > 1}
  <nav aria-label={t('record.pages')}>
    {@render turn(1, t('record.firstPage'), 'first')}
    {@render turn(page - 1, t('record.previousPage'), 'back')}
    <p>{t('record.pageOf', { page, pages })}</p>
    {@render turn(page + 1, t('record.nextPage'), 'next')}
    {@render turn(pages, t('record.lastPage'), 'last')}
  </nav>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: 12px;
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
  }
  nav {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
  }
  p {
    padding: 0 8px;
  }
</style>
