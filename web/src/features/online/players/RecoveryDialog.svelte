<!-- Replaces the recovery code, and shows the new one. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import Dialog from '../../../lib/widgets/Dialog.svelte';
  import { connect } from '../net/connect';
  import { identity } from '../net/identity.svelte';
  import { recoveryCodeReply } from '../net/protocol';
  import CodeField from './CodeField.svelte';
  import { Task } from './task.svelte';
  import Trouble from './Trouble.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const connection = connect();
  const task = new Task();
  let code = $state<string | null>(null);
  let unsure = $state(false);

  async function renew() {
    const sent = connection.status === 'open';
    const { value, refusal } = await connection.request({ type: 'recovery-code' }, recoveryCodeReply);
    unsure = sent && refusal?.code === 'lost';
    code = value?.code ?? null;
    // The page shows it too, in case this dialog is closed too soon.
    if (code || unsure) identity.replaceCode(code);
    return refusal;
  }

  function putAway() {
    identity.putCodeAway();
    onclose();
  }
</script>

{#if code}
  <Dialog title={t('player.recovery.keep')} {onclose}>
    <p>{t('player.recovery.text')}</p>
    <CodeField {code} />
    {#snippet actions()}
      <button class="button primary" onclick={putAway}>{t('player.recovery.kept')}</button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog title={t('player.recovery')} {onclose}>
    <p>{t('player.recovery.replaces')}</p>
    <Trouble text={unsure ? t('player.recovery.unsure') : task.trouble} />
    {#snippet actions()}
      <button class="button" disabled={connection.status === 'connecting'} onclick={() => task.run(renew)}>
        {t('player.recovery.renew')}
      </button>
      <button class="button primary" onclick={onclose}>{t('common.cancel')}</button>
    {/snippet}
  </Dialog>
{/if}
