<!-- A takeback, a draw or a rematch that waits for an answer. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import Icon from '../../../lib/widgets/Icon.svelte';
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

{#snippet reply(label: string, accept: boolean)}
  <button class={['button', { primary: accept }]} aria-label={label} title={label} onclick={() => answer(accept)}>
    <Icon name={accept ? 'check' : 'close'} /><span>{label}</span>
  </button>
{/snippet}

<div aria-live="polite">
  {#if offer}
    <div class="proposal">
      {#if offer.by === you}
        <p>{t('online.offer.yours', offer)}</p>
        {@render reply(t('online.withdraw'), false)}
      {:else}
        <p>
          {t('online.offer.theirs', { name: nameIn(session.story, offer.by), what: offer.what })}
        </p>
        {#if you}
          {@render reply(t('online.decline'), false)}
          {@render reply(t('online.accept'), true)}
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
  /* Beside two words, the question itself would have no room. */
  @media (max-width: 380px) {
    span {
      display: none;
    }
  }
  @media (min-width: 381px) {
    .button :global(svg) {
      display: none;
    }
  }
</style>
