<script lang="ts">
  import { capitalised, t } from '../../lib/messages/messages.svelte';
  import Message from '../../lib/widgets/Message.svelte';
  import type { ScreenProps } from '../../model/app.svelte';
  import { sure } from '../../core/core';
  import type { Colour } from '../../core/types';
  import { fetchBook } from '../../core/engine/book';
  import { openLine } from './line';
  import Ranking from './Ranking.svelte';
  import Replies from './Replies.svelte';

  const { app, parameters }: ScreenProps = $props();
  const { value: line, error } = $derived(openLine(app.core, parameters));

  async function open(first: Colour) {
    const book = await fetchBook();
    return { book, findings: sure(app.core.bridge.bookFindings(book, first)) };
  }
</script>

{#if line}
  {#await open(line.first)}
    <p class="soft" role="status">{t('openings.fetching')}</p>
  {:then { book, findings }}
    {#if line.steps.length === 0}
      <Ranking core={app.core} {findings} first={line.first} />
    {:else}
      <Replies {app} {book} {line} />
    {/if}
  {:catch}
    <Message title={t('openings.failed')} text={t('app.notLoadedAdvice')}>
      <button class="button primary" onclick={() => location.reload()}>{t('common.reload')}</button>
    </Message>
  {/await}
{:else}
  <Message title={t('common.badLink')} text="{capitalised(error)}.">
    <a class="button primary" href="#openings">{t('openings.seeAll')}</a>
  </Message>
{/if}

<style>
  p {
    padding: 40dvh 2rem 0;
    text-align: center;
    animation: appear 0.3s 0.3s backwards;
  }
</style>
