<!-- A link and a code that sign another device in, and the news that one has used them. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import Rich from '../../../lib/messages/Rich.svelte';
  import Dialog from '../../../lib/widgets/Dialog.svelte';
  import { codeLink } from '../../../model/links/club';
  import LinkCard from '../invite/LinkCard.svelte';
  import type { Connection } from '../net/connection.svelte';
  import { deviceCodeReply, type Device, type Info } from '../net/protocol';
  import { Task } from './task.svelte';
  import Trouble from './Trouble.svelte';

  interface Props {
    info: Info;
    connection: Connection;
    devices: Device[];
    /** Reads the devices again. */
    onlook: () => unknown;
    onclose: () => void;
  }

  const { info, connection, devices, onlook, onclose }: Props = $props();

  const LOOK_MS = 1500;

  const before = untrack(() => devices.map(({ id }) => id));
  const added = $derived(devices.find(({ id }) => !before.includes(id)));
  const task = new Task();
  let offer = $state.raw<{ code: string; minutes: number; until: number } | null>(null);
  let expired = $state(false);

  async function ask() {
    const { value, refusal } = await connection.request({ type: 'device-code' }, deviceCodeReply);
    if (refusal) return refusal;
    offer = { code: value.code, minutes: Math.round(value.seconds / 60), until: Date.now() + value.seconds * 1000 };
    expired = false;
  }

  onMount(() => {
    void task.run(ask);
    const timer = setInterval(() => {
      if (!offer || added || expired) return;
      expired = Date.now() > offer.until;
      onlook();
    }, LOOK_MS);
    return () => clearInterval(timer);
  });
</script>

<Dialog title={t('player.device.add')} {onclose}>
  <p role="status" class={{ added }}>
    {#if added}
      {t('player.device.added', { label: added.label || t('player.device.unknown') })}
    {:else if expired}
      {t('player.device.expired')}
    {:else if offer}
      <Rich key="player.device.text" given={{ minutes: offer.minutes }} />
    {:else if task.busy}
      {t('online.connecting')}
    {/if}
  </p>
  {#if offer && !added && !expired}
    <LinkCard {info} link={codeLink(offer.code)} />
    <p class="soft">{t('player.device.type')} <code>{offer.code}</code></p>
  {/if}
  <Trouble text={task.trouble} />
  {#snippet actions()}
    {#if !added && (expired || task.trouble)}
      <button class="button" onclick={() => task.run(ask)}>{t('common.tryAgain')}</button>
    {/if}
    <button class="button primary" onclick={onclose}>{t('common.done')}</button>
  {/snippet}
</Dialog>

<style>
  .added {
    color: var(--good);
    font-weight: 700;
  }
  code {
    display: block;
    margin-top: 4px;
    color: var(--text);
    font-family: ui-monospace, monospace;
    font-size: 1.2rem;
    text-align: center;
    user-select: all;
  }
</style>
