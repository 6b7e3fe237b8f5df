<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import type { Core } from '../../core/core';
  import { t } from '../../lib/messages/messages.svelte';
  import type { Entry } from '../../model/games/entry';
  import GameCard from './GameCard.svelte';
  import type { Library } from '../../model/games/library.svelte';
  import { dateOf } from '../../model/games/words';

  interface Props {
    core: Core;
    library: Library;
    /** Which games to list. */
    wanted: (entry: Entry) => boolean;
    /** How many to show at first. */
    first: number;
    empty: Snippet;
  }

  const { core, library, wanted, first, empty }: Props = $props();

  /** Only the games on show are replayed and drawn. */
  const PAGE = 20;
  let shownCount = $derived(first);
  /** Each keeps its place in the list until the screen is left, so that it can be brought back. */
  let deleted = $state.raw<Entry[]>([]);
  let list: HTMLElement;

  const rows = $derived(
    [...library.listed, ...deleted.filter(({ game }) => !library.get(game.id))]
      .filter(wanted)
      .sort((a, b) => b.playedAt - a.playedAt || a.game.id - b.game.id),
  );

  async function focusRow(index: number) {
    await tick();
    list.children[index]?.querySelector<HTMLElement>('.button')?.focus();
  }

  function remove(entry: Entry, index: number) {
    deleted = [...deleted.filter(({ game }) => game.id !== entry.game.id), entry];
    library.remove(entry.game.id);
    void focusRow(index);
  }

  function restore(entry: Entry, index: number) {
    deleted = deleted.filter((other) => other !== entry);
    library.save(entry);
    void focusRow(index);
  }

  function showMore() {
    void focusRow(shownCount);
    shownCount += PAGE;
  }
</script>

<ul bind:this={list}>
  {#each rows.slice(0, shownCount) as entry, index (entry.game.id)}
    {const { id } = $derived(entry.game)}
    {#if library.get(id)}
      <li class="surface">
        <GameCard {core} {entry} unsaved={library.unsaved.has(id)} ondelete={() => remove(entry, index)} />
      </li>
    {:else}
      <li class="deleted">
        <p id="deleted-{id}" class="soft">{t('games.deleted', { date: dateOf(entry.playedAt) })}</p>
        <button class="button" aria-describedby="deleted-{id}" onclick={() => restore(entry, index)}>
          {t('games.restore')}
        </button>
      </li>
    {/if}
  {/each}
</ul>
{#if rows.length > shownCount}
  <button class="button more" onclick={showMore}>
    {t('games.showMore', { count: rows.length })}
  </button>
{:else if rows.length === 0}
  {@render empty()}
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: 12px;
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    gap: 6px 12px;
    padding: 10px;
  }
  .surface {
    grid-template-columns: 26% minmax(0, 1fr);
  }
  .deleted {
    place-content: center;
    justify-items: center;
    border: 1px dashed var(--border);
    border-radius: 14px;
  }
  .more {
    display: flex;
    margin: 16px auto 0;
  }
</style>
