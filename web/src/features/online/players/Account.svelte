<!-- The signed-in player's own page. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { download } from '../../../lib/download';
  import { t } from '../../../lib/messages/messages.svelte';
  import Icon from '../../../lib/widgets/Icon.svelte';
  import { playerLink } from '../../../model/links/club';
  import type { Connection } from '../net/connection.svelte';
  import { fetchBody } from '../net/http';
  import type { Info, Player } from '../net/protocol';
  import Card from './Card.svelte';
  import DeleteDialog from './DeleteDialog.svelte';
  import Devices from './Devices.svelte';
  import { ProfileReading } from './profile.svelte';
  import RatingCard from './RatingCard.svelte';
  import RecoveryDialog from './RecoveryDialog.svelte';
  import { Task } from './task.svelte';
  import Trouble from './Trouble.svelte';

  interface Props {
    info: Info;
    connection: Connection;
    player: Player;
    ondeleted: () => void;
  }

  const { info, connection, player, ondeleted }: Props = $props();

  const reading = new ProfileReading();
  $effect(() => {
    if (connection.status === 'open') untrack(() => void reading.load(connection, player.id));
  });

  let dialog = $state<'recovery' | 'delete' | null>(null);
  const close = () => (dialog = null);

  const exporting = new Task();
  async function exportAll() {
    const { value, refusal } = await fetchBody('api/me/export');
    if (value) download(value, 'cathedral-player.json');
    return refusal;
  }
</script>

<div class="columns">
  <div class="column">
    {#if reading.value}
      <RatingCard profile={reading.value}>
        <a class="button" href={playerLink(player.id)}>{t('player.toProfile')}</a>
      </RatingCard>
    {:else}
      <Card title={t('player.rating')}>
        <p class="soft">
          {reading.refusal ? t('player.failed', { cause: reading.refusal.message }) : t('online.looking')}
        </p>
      </Card>
    {/if}
  </div>
  <div class="column">
    <Devices {info} {connection} />
    <Card title={t('player.recovery')}>
      <p class="soft">{t('player.recovery.lost')}</p>
      <div class="row">
        <button class="button" onclick={() => (dialog = 'recovery')}>{t('player.recovery.renew')}</button>
      </div>
    </Card>
    <Card title={t('player.data')}>
      <p class="soft">{t('player.data.text')}</p>
      <div class="row">
        <button class="button" aria-busy={exporting.busy} onclick={() => exporting.run(exportAll)}>
          <Icon name="download" />{t('player.export')}
        </button>
        <button class="button" onclick={() => (dialog = 'delete')}><Icon name="bin" />{t('player.delete')}</button>
      </div>
      <Trouble text={exporting.trouble} />
    </Card>
  </div>
</div>

{#if dialog === 'recovery'}
  <RecoveryDialog onclose={close} />
{:else if dialog === 'delete'}
  <DeleteDialog {connection} name={player.name} {ondeleted} onclose={close} />
{/if}

<style>
  .columns,
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px 28px;
    align-items: start;
  }
  .columns {
    grid-template-columns: 26rem minmax(0, 1fr);
  }
  @media (max-width: 52rem) {
    .columns {
      grid-template-columns: minmax(0, 32rem);
      justify-content: center;
    }
  }
</style>
