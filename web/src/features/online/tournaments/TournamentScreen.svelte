<!-- One tournament, as a page or on the wall. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import Message from '../../../lib/widgets/Message.svelte';
  import type { App } from '../../../model/app.svelte';
  import { clubLink } from '../../../model/links/club';
  import ConnectionWatch from '../net/ConnectionWatch.svelte';
  import type { Info } from '../net/protocol';
  import { network } from '../net/server';
  import Waiting from '../Waiting.svelte';
  import EventPage from './event/EventPage.svelte';
  import { Feed } from './feed.svelte';
  import Wall from './projector/Wall.svelte';

  /** They must stay the same. */
  const { app, info, id, projector }: { app: App; info: Info; id: string; projector: boolean } = $props();

  const feed = untrack(() => new Feed(network, id));
  onDestroy(() => feed.connection.close());
</script>

{#if feed.missing}
  <Message title={t('tournament.missing.title')} text={t('tournament.missing.text')}>
    <a class="button primary" href={clubLink('tournaments')}>{t('tournament.title')}</a>
  </Message>
{:else if !feed.tournament}
  <Waiting title={t('tournament.one')} />
{:else if projector}
  <Wall core={app.core} {info} {feed} tournament={feed.tournament} />
{:else}
  <EventPage core={app.core} {info} {feed} tournament={feed.tournament} />
{/if}
<ConnectionWatch connection={feed.connection} />
