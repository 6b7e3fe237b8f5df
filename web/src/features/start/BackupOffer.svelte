<!-- Offers an export where the browser may clear the storage, and an import to an installed app that starts empty. -->
<script lang="ts">
  import { installation } from '../../lib/offline/installation.svelte';
  import { isWebKit, persistence } from '../../lib/storage/persistence.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import type { Backup } from '../../model/backup/backup.svelte';

  const { backup }: { backup: Backup } = $props();

  const offer = $derived.by(() => {
    if (installation.installed && !backup.holdsWork)
      return {
        text: t('backup.offerImport'),
        label: t('backup.import'),
      };
    if (!installation.installed && backup.holdsWork && isWebKit() && persistence.granted === false)
      return {
        text: t('backup.offerExport'),
        label: t('backup.export'),
      };
    return null;
  });
</script>

{#if offer && backup.reminderIsDue}
  <div class="proposal">
    <p role="status">{offer.text}</p>
    <a class="button" href="#games?show=export">{offer.label}</a>
    <button
      class="button quiet"
      aria-label={t('backup.notNow')}
      title={t('backup.notNow')}
      onclick={() => backup.postponeReminder()}
    >
      <Icon name="close" />
    </button>
  </div>
{/if}

<style>
  .proposal {
    gap: 2px;
    padding-right: 2px;
  }
  a {
    padding: 0 0.6em;
  }
  p {
    flex: 1;
    margin-right: 6px;
    font-size: 1rem;
  }
</style>
