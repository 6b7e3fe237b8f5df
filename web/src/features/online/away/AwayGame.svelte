<!-- A game whose player is on another screen. It sends their move, and shows what waits for an answer. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import { router } from '../../../lib/router/router.svelte';
  import { playSound } from '../../../lib/sound/sounds';
  import Icon from '../../../lib/widgets/Icon.svelte';
  import type { App } from '../../../model/app.svelte';
  import { onlineLink } from '../../../model/links/online';
  import { follow } from '../following.svelte';
  import Offer from '../play/Offer.svelte';

  /** They must stay the same. */
  const { app, id }: { app: App; id: string } = $props();

  const session = untrack(() => follow(app, id));
  const wake = () => session.connection.wake();
  const isStuck = $derived(session.pending !== null && session.connection.status !== 'connecting' && !session.live);
  let stuckSeen = $state(false);
  /** A rematch that the opponent has accepted. The player may be in the middle of something, so it waits for them. */
  let rematch = $state<string | null>(null);
  /** Whether the player's latest answer here was yes. */
  let accepted = false;

  onMount(() =>
    session.onChange((news) => {
      for (const one of news) {
        if (one.kind === 'rematch' && accepted) router.go(onlineLink(one.next));
        else if (one.kind === 'rematch') rematch = one.next;
        if (one.kind === 'rematch' || (one.kind === 'offer' && one.by !== session.seat)) playSound('notice');
      }
    }),
  );
</script>

<svelte:window ononline={wake} />
<svelte:document onvisibilitychange={() => document.hidden || wake()} />

{#snippet note(text: string, dismiss: () => void, link?: string)}
  <div class="proposal">
    <p>{text}</p>
    {#if link}<a class="button primary" href={link}>{t('online.action.toRematch')}</a>{/if}
    <button class="button quiet" aria-label={t('common.dismiss')} onclick={dismiss}><Icon name="close" /></button>
  </div>
{/snippet}

<div class="away">
  <Offer {session} onanswered={(accept: boolean) => (accepted = accept)} />
  <div aria-live="polite">
    {#if session.trouble}
      {@render note(session.trouble, () => (session.trouble = null))}
    {:else if rematch}
      {@render note(t('online.away.rematchBegun'), () => (rematch = null), onlineLink(rematch))}
    {:else if isStuck && !stuckSeen}
      {@render note(t('online.away.unsent'), () => (stuckSeen = true))}
    {/if}
  </div>
</div>

<style>
  .away :global(.proposal) {
    margin-bottom: 6px;
    box-shadow: 0 6px 24px var(--drop-shadow);
    pointer-events: auto;
  }
  .proposal {
    gap: 6px;
    padding: 4px 4px 4px 10px;
    background: var(--panel);
    font-size: 1rem;
  }
  p {
    flex: 1;
  }
</style>
