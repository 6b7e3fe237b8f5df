<!-- Nothing asks for the browser's permission but a press on this. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import Switch from '../../../lib/widgets/Switch.svelte';
  import type { App } from '../../../model/app.svelte';
  import { canNotify, wishIn } from './notifications';

  const { app }: { app: App } = $props();

  const wish = untrack(() => wishIn(app));
  const permissionNow = () => (canNotify() ? Notification.permission : null);
  let permission = $state(permissionNow());
  let asking = $state(false);

  async function change(wanted: boolean) {
    asking = wanted;
    if (wanted) permission = await Notification.requestPermission();
    wish.update(() => wanted && permission === 'granted');
    asking = false;
  }
</script>

<svelte:window onfocus={() => (permission = permissionNow())} />

{#if permission}
  <Switch
    label={t('lobby.notify')}
    meaning={t(permission === 'denied' ? 'lobby.notify.blocked' : 'lobby.notify.meaning')}
    checked={asking || (wish.value && permission === 'granted')}
    onchange={(wanted) => void change(wanted)}
  />
{/if}
