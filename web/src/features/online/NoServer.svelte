<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import type { App } from '../../model/app.svelte';
  import Command from '../../lib/widgets/Command.svelte';
  import Message from '../../lib/widgets/Message.svelte';
  import UpdateOffer from '../../lib/offline/UpdateOffer.svelte';
  import type { Absence } from './net/server';

  const { app, absence }: { app: App; absence: Absence } = $props();
</script>

<Message title={t(`online.${absence}.title`)} text={t(`online.${absence}.text`)}>
  {#snippet more()}
    {#if absence === 'incompatible'}
      <UpdateOffer unsaved={app.library.unsaved.size > 0} />
    {:else}
      <p>{t('online.howToHost')}</p>
      <!-- Not a message: a command -->
      <Command>cathedral serve --host 0.0.0.0</Command>
    {/if}
  {/snippet}
  {#if absence === 'incompatible'}<button class="button primary" onclick={() => location.reload()}>
      {t('common.reload')}
    </button>{/if}
</Message>
