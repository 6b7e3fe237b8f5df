<!-- Who plays, with the way to each profile, and what the game has done to their ratings. -->
<script lang="ts">
  import Crest from '../../../board/Crest.svelte';
  import { COLOURS } from '../../../core/types';
  import { t } from '../../../lib/messages/messages.svelte';
  import PlayerName from '../players/PlayerName.svelte';
  import type { Session } from './session.svelte';

  const { session }: { session: Session } = $props();
  const { story, changes } = $derived(session);

  const signed = (by: number) => (by < 0 ? `−${-by}` : by > 0 ? `+${by}` : '±0');
</script>

{#if story.players.dark || story.players.light}
  <ul aria-label={t('online.players')}>
    {#each COLOURS as colour (colour)}
      <li>
        <Crest {colour} />
        <PlayerName player={story.players[colour]} name={story.names[colour]} rating={!changes} />
        {#if changes}
          {const after = $derived(Math.round(changes[colour].after))}
          {const by = $derived(after - Math.round(changes[colour].before))}
          <span class="change">
            <span class="visually-hidden">{t('online.newRating')}</span>
            {after}
            <strong class={{ up: by > 0, down: by < 0 }}>{signed(by)}</strong>
          </span>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.5em;
    align-items: center;
    min-height: var(--target);
    line-height: 1.1;
  }
  .change {
    font-variant-numeric: lining-nums tabular-nums;
    white-space: nowrap;
  }
  .up {
    color: var(--good);
  }
  .down {
    color: var(--bad);
  }
</style>
