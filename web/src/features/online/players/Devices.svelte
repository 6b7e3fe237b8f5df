<!-- The browsers in which the player is signed in. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import Dialog from '../../../lib/widgets/Dialog.svelte';
  import Icon from '../../../lib/widgets/Icon.svelte';
  import { isPassing, type Connection } from '../net/connection.svelte';
  import { identity } from '../net/identity.svelte';
  import { devicesReply, plainReply, type Device, type Info } from '../net/protocol';
  import Card from './Card.svelte';
  import DeviceDialog from './DeviceDialog.svelte';
  import { Task } from './task.svelte';
  import Trouble from './Trouble.svelte';
  import { dayOf } from './words';

  const { info, connection }: { info: Info; connection: Connection } = $props();

  let devices = $state.raw<Device[] | null>(null);
  let trouble = $state('');
  let adding = $state(false);
  let leaving = $state.raw<{ device: Device; task: Task } | null>(null);

  async function load() {
    const { value, refusal } = await connection.request({ type: 'devices' }, devicesReply);
    if (value) devices = value.devices.toSorted((a, b) => Number(b.current) - Number(a.current));
    trouble = refusal && !isPassing(refusal) ? t('player.list.failed', { cause: refusal.message }) : '';
  }

  $effect(() => {
    if (connection.status === 'open') untrack(() => void load());
  });

  async function signOut({ id, current }: Device) {
    if (current) return identity.signOut();
    const { refusal } = await connection.request({ type: 'sign-out', device: id }, plainReply);
    await load();
    // It may have signed itself out meanwhile.
    if (refusal && refusal.code !== 'not-found') return refusal;
    leaving = null;
  }

  const labelOf = ({ label }: Device) => label || t('player.device.unknown');
</script>

<Card title={t('player.devices')}>
  <ul class="devices">
    {#each devices ?? [] as device (device.id)}
      <li>
        <span class="words" id="device-{device.id}">
          <strong>{labelOf(device)}</strong>
          <span class={device.current ? 'here' : 'soft'}>
            {device.current
              ? t('player.device.current')
              : t('player.device.days', { added: dayOf(device.added), seen: dayOf(device.seen) })}
          </span>
        </span>
        <button
          class="button"
          aria-describedby="device-{device.id}"
          onclick={() => (leaving = { device, task: new Task() })}
        >
          {t('player.signOut', { current: device.current })}
        </button>
      </li>
    {/each}
  </ul>
  <Trouble text={trouble} />
  <div class="row">
    <button class="button primary" disabled={!devices} onclick={() => (adding = true)}>
      <Icon name="phone" />{t('player.device.add')}
    </button>
  </div>
</Card>

{#if adding && devices}
  <DeviceDialog {info} {connection} {devices} onlook={load} onclose={() => (adding = false)} />
{:else if leaving}
  {const { device, task } = $derived(leaving)}
  <Dialog title={labelOf(device)} onclose={() => (leaving = null)}>
    {#if !device.current}
      <p>{t('player.signOut.other')}</p>
    {:else}
      <p>{t('player.signOut.text', { last: devices?.length === 1 })}</p>
    {/if}
    <Trouble text={task.trouble} />
    {#snippet actions()}
      <button class="button" onclick={() => task.run(() => signOut(device))}>
        {t('player.signOut', { current: device.current })}
      </button>
      <button class="button primary" onclick={() => (leaving = null)}>{t('common.cancel')}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: space-between;
  }
  li .button {
    flex: none;
  }
  .words {
    display: grid;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .words span {
    font-size: 0.95rem;
  }
  .here {
    color: var(--good);
  }
</style>
