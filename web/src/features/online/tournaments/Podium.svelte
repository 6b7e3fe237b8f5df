<!-- The first three places, which players may share. Its size follows the font's. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import type { Standing } from '../net/protocol';
  import { shownName } from '../words';

  const { standings }: { standings: Standing[] } = $props();

  const MAX_NAMES = 3;

  const longestWord = (name: string) => Math.max(1, ...name.split(/\s/).map(({ length }) => length));

  const places = $derived(
    [1, 2, 3].flatMap((rank) => {
      const sharers = standings.filter((standing) => standing.rank === rank);
      return sharers[0] ? [{ rank, points: sharers[0].points, players: sharers.map(({ player }) => player) }] : [];
    }),
  );
</script>

<ol class="podium" aria-label={t('tournament.winners')}>
  {#each places as { rank, points, players } (rank)}
    <li class="place-{rank}">
      {#each players.slice(0, MAX_NAMES) as { id, name } (id)}<strong style:--letters={longestWord(name)}>
          {shownName(name)}
        </strong>{/each}
      {#if players.length > MAX_NAMES}
        <span>{t('tournament.winners.more', { count: players.length - MAX_NAMES })}</span>
      {/if}
      <span class="step"><b>{rank}</b>{t('tournament.winners.points', { points })}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 0.35em;
    align-items: end;
    justify-content: center;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    flex: 0 1 33%;
    gap: 0.25em;
    min-width: 0;
    container-type: inline-size;
    line-height: 1.05;
    text-align: center;
  }
  strong {
    /* A long word shrinks, as it would otherwise break in two. */
    font-size: clamp(0.7em, 170cqw / var(--letters), var(--name, 1.15em));
    overflow-wrap: anywhere;
  }
  .step {
    display: grid;
    gap: 0.15em;
    align-content: center;
    height: var(--height);
    border-radius: 0.5em 0.5em 0.1em 0.1em;
    background: var(--metal);
    box-shadow: inset 0 -0.25em #0002;
    color: var(--on-brass);
  }
  b {
    font: 700 1.9em/1 var(--font-title);
  }
  .place-1 {
    --height: 6.6em;
    --metal: var(--brass);
  }
  .place-1 strong {
    --name: 1.4em;

    color: var(--gold);
  }
  .place-2 {
    --height: 5.2em;
    --metal: #c9ced1;

    order: -1;
  }
  .place-3 {
    --height: 4.1em;
    --metal: #d59d68;
  }
</style>
