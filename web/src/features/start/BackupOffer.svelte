<!-- Offers an export where the browser may clear the storage, and an import to an installed app that starts empty. -->
<script lang="ts">
  import { installation } from '../../lib/offline/installation.svelte';
  import { isWebKit, persistence } from '../../lib/storage/persistence.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import type { Backup } from '../../model/backup/backup.svelte';

  const { backup }: { backup: Backup } = $props();

  const offer = $derived.by(() => {
    if (installation.installed && !backup.holdsWork)
      return {
        text: 'Played before? Export your games and progress there, and import them here.',
        label: 'Import',
      };
    if (!installation.installed && backup.holdsWork && isWebKit() && persistence.granted === false)
      return {
        text: 'This browser may clear your games after a week away. Installing leaves them behind.',
        label: 'Export',
      };
    return null;
  });
</script>

{#if offer && backup.reminderIsDue}
  <div class="proposal">
    <p role="status">{offer.text}</p>
    <a class="button" href="#games?show=export">{offer.label}</a>
    <button class="button quiet" aria-label="Not now" title="Not now" onclick={() => backup.postponeReminder()}>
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
