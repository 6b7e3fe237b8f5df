<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import Rich from '../../../lib/messages/Rich.svelte';
  import type { Bot } from '../net/protocol';
  import { shownName } from '../words';

  interface Props {
    /** Undefined until the server has answered. */
    bots: Bot[] | undefined;
    chosen: Bot | undefined;
    onchange: (bot: string) => void;
  }

  const { bots, chosen, onchange }: Props = $props();

  function labelOf({ name, level, rating, provisional }: Bot): string {
    const given = { name: shownName(name), rating: `${Math.round(rating)}${provisional ? '?' : ''}` };
    return level === null ? `${given.name} · ${given.rating}` : t('lobby.bot.house', { ...given, level });
  }
</script>

{#snippet link(words: string)}<a href="#menu">{words}</a>{/snippet}

{#if bots && chosen}
  <select aria-label={t('lobby.bot')} value={chosen.id} onchange={(event) => onchange(event.currentTarget.value)}>
    {#each bots as bot (bot.id)}<option value={bot.id}>{labelOf(bot)}</option>{/each}
  </select>
{:else}
  <p class="soft" role="status">
    {#if bots}<Rich key="lobby.bot.none" tags={{ link }} />{:else}{t('online.looking')}{/if}
  </p>
{/if}

<style>
  select {
    width: 100%;
    padding: 0 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--page);
    text-overflow: ellipsis;
  }
  p {
    font-size: 1rem;
    line-height: 1.15;
  }
</style>
