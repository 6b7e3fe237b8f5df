<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import Dialog from '../../../lib/widgets/Dialog.svelte';
  import NameField from '../../../lib/widgets/NameField.svelte';
  import { isolated } from '../../../lib/words';
  import type { Connection } from '../net/connection.svelte';
  import { identity } from '../net/identity.svelte';
  import { plainReply } from '../net/protocol';
  import { Task } from './task.svelte';
  import Trouble from './Trouble.svelte';

  interface Props {
    connection: Connection;
    name: string;
    ondeleted: () => void;
    onclose: () => void;
  }

  const { connection, name, ondeleted, onclose }: Props = $props();

  const task = new Task();
  let typed = $state('');

  /** A phone's keyboard adds capitals and spaces of its own. */
  const plain = (text: string) => text.normalize().trim().toLowerCase();

  async function erase() {
    // The dialog goes as soon as the player does.
    const tell = ondeleted;
    const { refusal } = await connection.request({ type: 'delete-player', name }, plainReply);
    if (refusal) return refusal;
    identity.learn(null);
    tell();
  }
</script>

<Dialog title={t('player.delete')} {onclose}>
  <p>{t('player.delete.text')}</p>
  <NameField name={typed} placeholder="" autocomplete="off" onchange={(text: string) => (typed = text)}>
    {t('player.delete.type', { name: isolated(name) })}
  </NameField>
  <Trouble text={task.trouble} />
  {#snippet actions()}
    <button class="button erase" disabled={plain(typed) !== plain(name)} onclick={() => task.run(erase)}>
      {t('player.delete.go')}
    </button>
    <button class="button primary" onclick={onclose}>{t('common.cancel')}</button>
  {/snippet}
</Dialog>

<style>
  .erase:enabled {
    border-color: var(--bad);
    color: var(--bad);
  }
</style>
