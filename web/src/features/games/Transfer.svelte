<!-- Export and import. -->
<script lang="ts">
  import type { Core } from '../../core/core';
  import { download } from '../../lib/download';
  import Icon from '../../lib/widgets/Icon.svelte';
  import { archiveOf, importArchive, MAX_MEGABYTES, type ImportReport } from '../../model/games/archive';
  import type { Library } from '../../model/games/library.svelte';

  const { core, library }: { core: Core; library: Library } = $props();

  let chooser: HTMLInputElement;
  let report = $state.raw<ImportReport | 'reading' | null>(null);

  function exportAll() {
    const today = new Date().toISOString().slice(0, 10);
    download(new Blob([archiveOf(library.listed)], { type: 'application/json' }), `cathedral-games-${today}.json`);
  }

  async function importChosen() {
    const file = chooser.files?.[0];
    // Otherwise choosing the same file again would do nothing.
    chooser.value = '';
    if (!file) return;
    report = 'reading';
    report = await importArchive(core, library, file);
  }
</script>

<p class="soft">
  Games are kept only in this browser. Export them to a file, or import one of up to {MAX_MEGABYTES} MB.
</p>
<div class="buttons">
  <button class="button" disabled={library.listed.length === 0} onclick={exportAll}>
    <Icon name="download" />Export
  </button>
  <button class="button" onclick={() => report === 'reading' || chooser.click()}><Icon name="upload" />Import</button>
  <input type="file" accept=".json,application/json" hidden bind:this={chooser} onchange={importChosen} />
</div>
<div role="status">
  {#if report === 'reading'}
    <p>Checking each game…</p>
  {:else if report}
    <p><strong>{report.text}</strong></p>
    {#each report.faults as fault (fault)}<p class="fault">{fault}</p>{/each}
  {/if}
</div>

<style>
  p {
    font-size: 1rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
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
