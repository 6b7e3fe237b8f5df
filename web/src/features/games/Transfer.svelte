<!-- Export and import. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { persistence } from '../../lib/storage/persistence.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import Switch from '../../lib/widgets/Switch.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import type { App } from '../../model/app.svelte';

  const { app }: { app: App } = $props();
  const { backup, seats } = $derived(app);
  const { report } = $derived(backup);

  let chooser: HTMLInputElement;
  let withSeats = $state(false);
  let saved = $state('');

  function exportAll() {
    backup.report = null;
    saved = backup.export(withSeats);
  }

  function importChosen() {
    const file = chooser.files?.[0];
    // Otherwise choosing the same file again would do nothing.
    chooser.value = '';
    if (file) void backup.import(file);
  }

  const reveal = (message: HTMLElement) => message.scrollIntoView({ block: 'nearest' });

  onDestroy(() => {
    if (backup.report !== 'reading') backup.report = null;
  });
</script>

<p class="soft">
  {t('backup.about', { atRisk: persistence.granted === false })}
</p>
{#if seats.ofGuest.length > 0}
  <div class="seats">
    <Switch
      label={t('backup.withSeats')}
      meaning={t('backup.withSeatsMeaning')}
      checked={withSeats}
      onchange={(checked: boolean) => (withSeats = checked)}
    />
  </div>
{/if}
<div class="buttons">
  <button class="button" onclick={exportAll}><Icon name="download" />{t('backup.export')}</button>
  <button class="button" onclick={() => report === 'reading' || chooser.click()}>
    <Icon name="upload" />{t('backup.import')}
  </button>
  <input type="file" accept=".json,application/json" hidden bind:this={chooser} onchange={importChosen} />
</div>
<div role="status">
  {#if report === 'reading'}
    <p>{t('backup.checking')}</p>
  {:else if report}
    <p {@attach reveal}><strong>{report.text}</strong></p>
    {#each report.faults as fault, index (index)}<p class="fault">{fault}</p>{/each}
  {:else if saved}
    <p>{t('backup.saved', { name: saved })}</p>
  {/if}
</div>

<style>
  p {
    font-size: 1rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .seats {
    margin-top: 10px;
  }
  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    margin-top: 10px;
  }
  [role='status'] p {
    margin-top: 8px;
  }
  .fault {
    color: var(--bad);
  }
</style>
