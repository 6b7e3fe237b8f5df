<!-- A takeback or a rematch that waits for an answer. -->
<script lang="ts">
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
        <p>You have {offer.what === 'takeback' ? 'asked for a takeback' : 'offered a rematch'}.</p>
        <button class="button" onclick={() => answer(false)}>Withdraw</button>
      {:else}
        <p>
          {nameIn(session.story, offer.by)}
          {offer.what === 'takeback' ? 'asks for a takeback' : 'offers a rematch'}.
        </p>
        {#if you}
          <button class="button" onclick={() => answer(false)}>Decline</button>
          <button class="button primary" onclick={() => answer(true)}>Accept</button>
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
    min-height: 38px;
    padding: 0 0.7em;
  }
</style>
