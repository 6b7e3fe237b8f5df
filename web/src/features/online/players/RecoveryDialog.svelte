<!-- Replaces the recovery code, and shows the new one. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import Dialog from '../../../lib/widgets/Dialog.svelte';
  import type { Connection } from '../net/connection.svelte';
  import { identity } from '../net/identity.svelte';
  import { recoveryCodeReply } from '../net/protocol';
  import CodeField from './CodeField.svelte';
  import { Task } from './task.svelte';
  import Trouble from './Trouble.svelte';

  const { connection, onclose }: { connection: Connection; onclose: () => void } = $props();

  const task = new Task();
  let code = $state<string | null>(null);
  let unsure = $state(false);

  async function renew() {
    const sent = connection.status === 'open';
    const { value, refusal } = await connection.request({ type: 'recovery-code' }, recoveryCodeReply);
    unsure = sent && refusal?.code === 'lost';
    // The note on the page would go on showing the old one.
    if (value || unsure) identity.recoveryCode = null;
    code = value?.code ?? null;
    return refusal;
  }
</script>

{#if code}
  <Dialog title={t('player.recovery.keep')} {onclose}>
    <p>{t('player.recovery.text')}</p>
    <CodeField {code} label={t('player.recovery')} />
    {#snippet actions()}
      <button class="button primary" onclick={onclose}>{t('player.recovery.kept')}</button>
    {/snippet}
  </Dialog>
{:else}
  <!-- Closing it now would lose the code that is on its way. -->
  <Dialog title={t('player.recovery')} onclose={() => task.busy || onclose()}>
    <p>{t('player.recovery.replaces')}</p>
    <Trouble text={unsure ? t('player.recovery.unsure') : task.trouble} />
    {#snippet actions()}
      <button class="button" disabled={task.busy} onclick={onclose}>{t('common.cancel')}</button>
      <button class="button primary" onclick={() => task.run(renew)}>{t('player.recovery.renew')}</button>
    {/snippet}
  </Dialog>
{/if}
