<!-- Announces a capture or a skipped turn over the board, for long enough to outlast the next move. -->
<script lang="ts">
  import type { Colour } from '../core/types';
  import { t } from '../lib/messages/messages.svelte';
  import type { Table } from './table.svelte';

  const { table, skipNotice }: { table: Table; skipNotice: (skipped: Colour) => string } = $props();

  const SHOWN_MS = 3000;
  let text = $state('');
  let timer: ReturnType<typeof setTimeout> | undefined;
  let turnsSeen = Infinity;

  $effect(() => {
    const { turns } = table;
    const latest = turns.length === turnsSeen + 1 && table.announces ? turns.at(-1) : undefined;
    if (turns.length < turnsSeen) text = '';
    turnsSeen = turns.length;
    if (!latest) return;

    const news: string[] = [];
    if (latest.captured.length > 0) news.push(t('table.captures', { colour: latest.mover, pieces: latest.captured }));
    // A player who stays blocked is announced once; the list of moves has every skip.
    if (latest.skipped && turns.at(-2)?.skipped !== latest.skipped) news.push(skipNotice(latest.skipped));
    if (news.length === 0) return;
    text = news.join(' ');
    clearTimeout(timer);
    timer = setTimeout(() => (text = ''), SHOWN_MS);
  });
</script>

<div class="banner" aria-hidden="true">
  {#if text}<p>{text}</p>{/if}
</div>

<style>
  .banner {
    position: absolute;
    inset: 0.5% 4% auto;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }
  p {
    padding: 0.4em 1.1em;
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: 0 6px 20px var(--drop-shadow);
    font-size: clamp(0.95rem, 2.6vmin, 1.4rem);
    font-weight: 700;
    text-align: center;
    animation: appear 0.25s;
  }
</style>
