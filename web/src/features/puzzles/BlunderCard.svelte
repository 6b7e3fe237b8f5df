<!-- The player's own blunders that wait to be put right. -->
<script lang="ts">
  import MiniBoard from '../../board/MiniBoard.svelte';
  import type { Core } from '../../core/core';
  import { t } from '../../lib/messages/messages.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import { isLearned, type Blunders } from '../../model/blunders';
  import { linkToBlunder } from './links';

  const { core, blunders }: { core: Core; blunders: Blunders } = $props();

  const due = $derived(blunders.due());
  const [next] = $derived(due);
  const learned = $derived(blunders.all.filter(isLearned).length);
  const resting = $derived(blunders.all.length - due.length - learned);
</script>

<div class="card">
  {#if next}<div class="picture"><MiniBoard position={core.bridge.viewPosition(next.position).value} /></div>{/if}
  <div class="words">
    <h2>{t('blunder.title')}</h2>
    {#if next}<p>{t('blunder.waiting', { count: due.length })}</p>{/if}
    {#if blunders.all.length === 0}
      <p class="soft">{t('blunder.none')}</p>
    {:else if resting + learned > 0}
      <p class="soft">{t('blunder.tally', { resting, learned })}</p>
    {/if}
  </div>
  {#if next}<a class="button" href={linkToBlunder(next)}>{t('blunder.practise')}<Icon name="next" /></a>{/if}
</div>

<style>
  .card {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 14px;
    align-items: center;
  }
  .picture {
    width: 4.5rem;
  }
  .words {
    flex: 100 1 9rem;
  }
  h2 {
    color: var(--gold);
    font-size: 1.25rem;
  }
  a {
    flex: 1 1 12rem;
  }
</style>
