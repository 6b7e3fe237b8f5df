<!-- Where a guest becomes a player, and where a player looks after their devices and their data. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import { arrive } from '../../../lib/widgets/arrive';
  import { isolated } from '../../../lib/words';
  import ClubPage from '../ClubPage.svelte';
  import { connect } from '../net/connect';
  import { identity } from '../net/identity.svelte';
  import type { Info } from '../net/protocol';
  import Account from './Account.svelte';
  import Card from './Card.svelte';
  import NameGate from './NameGate.svelte';

  const { info }: { info: Info } = $props();

  const connection = connect();
  const { player } = $derived(identity);
  let deleted = $state(false);

  /** The form or the dialog that had the focus is gone. */
  $effect(() =>
    identity.onChange(() => {
      if (identity.player) deleted = false;
      const heading = document.querySelector('h1');
      if (heading) void tick().then(() => arrive(heading));
    }),
  );
</script>

<ClubPage title={player ? isolated(player.name) : t('player.guest')} tab="me" {connection}>
  {#if player}
    {#key player.id}<Account {info} {connection} {player} ondeleted={() => (deleted = true)} />{/key}
  {:else}
    <div class="guest">
      <p role="status">{deleted ? t('player.delete.done') : ''}</p>
      <Card title={t('player.become')}><NameGate /></Card>
    </div>
  {/if}
</ClubPage>

<style>
  .guest {
    max-width: 28rem;
    margin: auto;
  }
  p:not(:empty) {
    margin-bottom: 12px;
    color: var(--good);
    text-align: center;
  }
</style>
