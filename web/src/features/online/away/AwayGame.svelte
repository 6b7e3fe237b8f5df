<!-- A game whose player is on another screen. It sends their move, and shows what waits for an answer. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import { router } from '../../../lib/router/router.svelte';
  import { playSound } from '../../../lib/sound/sounds';
  import type { App } from '../../../model/app.svelte';
  import { onlineLink } from '../../../model/links/online';
  import { follow } from '../following.svelte';
  import Offer from '../play/Offer.svelte';
  import Note from './Note.svelte';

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
        const isAsked = (one.kind === 'offer' || one.kind === 'draw-offer') && one.by !== session.seat;
        if (one.kind === 'rematch' || isAsked) playSound('notice');
      }
    }),
  );
</script>

<svelte:window ononline={wake} />
<svelte:document onvisibilitychange={() => document.hidden || wake()} />

<Offer {session} onanswered={(accept: boolean) => (accepted = accept)} />
<div aria-live="polite">
  {#if session.trouble}
    <Note text={session.trouble} ondismiss={() => (session.trouble = null)} />
  {:else if rematch}
    <Note
      text={t('online.away.rematchBegun')}
      link={{ href: onlineLink(rematch), label: t('online.action.toRematch') }}
      ondismiss={() => (rematch = null)}
    />
  {:else if isStuck && !stuckSeen}
    <Note text={t('online.away.unsent')} ondismiss={() => (stuckSeen = true)} />
  {/if}
</div>
