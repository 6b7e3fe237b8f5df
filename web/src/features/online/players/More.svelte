<!-- The foot of a paged list: why it is empty, or the way to its next page. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import type { Pages } from '../net/pages.svelte';

  /** `empty` is what to say when the list has nothing. */
  const { pages, empty }: { pages: Pages<{ id: string }>; empty: string } = $props();
</script>

<div class="more">
  {#if pages.trouble}
    <p role="alert">{t('player.list.failed', { cause: pages.trouble })}</p>
    <button class="button" onclick={() => pages.reload()}>{t('common.tryAgain')}</button>
  {:else if !pages.items?.length}
    <p class="empty soft" role="status">{pages.items ? empty : t('online.looking')}</p>
  {:else if pages.hasMore}
    <button class="button" aria-busy={pages.loading} onclick={() => pages.more()}>{t('player.list.more')}</button>
  {/if}
</div>

<style>
  .more {
    display: grid;
    gap: 8px;
    justify-items: center;
    text-align: center;
  }
  .more > :first-child:not(.empty) {
    margin-top: 14px;
  }
  .empty {
    width: 100%;
    padding: clamp(20px, 4vw, 48px) 24px;
    border: 1px dashed var(--border);
    border-radius: 14px;
    text-wrap: balance;
  }
</style>
