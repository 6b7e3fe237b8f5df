<!-- One game: its invitation while a seat is free, and then its table. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import type { App } from '../../model/app.svelte';
  import Message from '../../lib/widgets/Message.svelte';
  import { playSound } from '../../lib/sound/sounds';
  import Notices from '../../lib/widgets/Notices.svelte';
  import { follow } from './following.svelte';
  import Challenge from './invite/Challenge.svelte';
  import Invitation from './invite/Invitation.svelte';
  import { findRematch } from './keeping';
  import ConnectionWatch from './net/ConnectionWatch.svelte';
  import type { Info } from './net/protocol';
  import OnlineTable from './play/OnlineTable.svelte';
  import { hasBegun } from './play/story';
  import Waiting from './Waiting.svelte';
  import { withdrawnWords } from './words';

  /** They must stay the same. */
  const { app, info, id }: { app: App; info: Info; id: string } = $props();

  const session = untrack(() => follow(app, id));
  const { terms, story, fault, seat } = $derived(session);

  onMount(() =>
    session.onChange((news) => {
      if (news.some((one) => one.kind === 'seated' && one.by !== session.seat)) playSound('notice');
    }),
  );

  // It may be the rematch of one of this browser's games, agreed on another device.
  let searched = $state(false);
  $effect(() => {
    if (session.watching && session.live)
      void untrack(() => findRematch(app.seats, session.connection, id)).then(() => (searched = true));
  });
  const seatIsKnown = $derived(seat !== null || !hasBegun(story) || (session.watching && searched));

  const unsaved = $derived(t('online.seat.unsaved'));
  let unsavedSeen = $state(false);
  const notices = $derived([
    ...(session.trouble ? [session.trouble] : []),
    ...(seat && app.seats.unsaved.has(id) && !unsavedSeen ? [unsaved] : []),
  ]);

  const deadEnd = $derived.by(() => {
    if (fault?.kind === 'missing') return { title: t('online.noSuchGame'), text: t('online.missing') };
    if (fault?.kind === 'expired') return { title: t('online.expired.title'), text: t('online.expired.text') };
    if (fault)
      return { title: t('online.unreadable.title'), text: t('online.unreadable.text', { cause: fault.detail ?? '' }) };
    return story.ending && !hasBegun(story) ? withdrawnWords(terms) : null;
  });
</script>

{#if deadEnd}
  <Message {...deadEnd}><a class="button primary" href="#online">{t('online.title')}</a></Message>
{:else}
  {#if !terms || !seatIsKnown}
    <Waiting title={t('online.game')} />
  {:else if hasBegun(story) && session.joining === null}
    {#key seat}<OnlineTable {app} {info} {session} {terms} />{/key}
  {:else if seat}
    <Invitation core={app.core} {info} {session} {terms} {seat} />
  {:else}
    <Challenge {app} {session} {terms} />
  {/if}
  <ConnectionWatch connection={session.connection} />
  <div class="below">
    <Notices {notices} ondismiss={(notice) => (notice === unsaved ? (unsavedSeen = true) : (session.trouble = null))} />
  </div>
{/if}

<style>
  /* They leave the connection and the opponent's clock in view. */
  .below :global(.notices) {
    top: 68px;
  }
</style>
