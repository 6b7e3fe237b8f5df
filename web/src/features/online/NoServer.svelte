<script lang="ts">
  import type { App } from '../../model/app.svelte';
  import Message from '../../lib/widgets/Message.svelte';
  import UpdateOffer from '../../lib/offline/UpdateOffer.svelte';
  import type { Absence } from './net/server';

  const { app, absence }: { app: App; absence: Absence } = $props();

  const WORDS = {
    static: {
      title: 'Online play needs a server',
      text: 'This copy of Cathedral has no game server behind it. Everything else works without one.',
    },
    unreachable: {
      title: 'The server can’t be reached',
      text: 'You may be offline, or the server may have stopped. Your games are safe, and this page keeps trying.',
    },
    incompatible: {
      title: 'The server is another version',
      text: 'This page can’t talk to it. Reload to get the version that matches.',
    },
  };
</script>

<Message {...WORDS[absence]}>
  {#snippet more()}
    {#if absence === 'incompatible'}
      <UpdateOffer unsaved={app.library.unsaved.size > 0} />
    {:else}
      <p>To host games on your own network, run this and open the address that it prints:</p>
      <code>cathedral serve --host 0.0.0.0</code>
    {/if}
  {/snippet}
  {#if absence === 'incompatible'}<button class="button primary" onclick={() => location.reload()}>Reload</button>{/if}
</Message>

<style>
  code {
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--page);
    font-size: 0.9rem;
    user-select: all;
  }
</style>
