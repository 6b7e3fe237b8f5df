<!-- A takeback or a rematch that waits for an answer. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import type { Session } from './session.svelte';
  import { nameIn } from './story';

  const { session, onanswered }: { session: Session; onanswered?: (accept: boolean) => void } = $props();
  const you = $derived(session.seat);
  const { offer } = $derived(session.story);

  function answer(accept: boolean) {
    void session.ask({ type: 'answer', offer: offer?.number, accept });
    onanswered?.(accept);
  }
</script>

<div aria-live="polite">
  {#if offer}
    <div class="proposal">
      {#if offer.by === you}
        <p>{t('online.offer.yours', offer)}</p>
        <button class="button" onclick={() => answer(false)}>{t('online.withdraw')}</button>
      {:else}
        <p>
          {t('online.offer.theirs', { name: nameIn(session.story, offer.by), what: offer.what })}
        </p>
        {#if you}
          <button class="button" onclick={() => answer(false)}>{t('online.decline')}</button>
          <button class="button primary" onclick={() => answer(true)}>{t('online.accept')}</button>
        {/if}
      {/if}
    </div>
  {/if}
</div>

<style>
  .proposal {
    gap: 6px;
    padding: 4px 4px 4px 10px;
    background: var(--panel);
    font-size: 1rem;
    animation: appear 0.2s;
  }
  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .button {
    padding: 0 0.7em;
  }
</style>
