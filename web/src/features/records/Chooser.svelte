<!-- The ways to open a record, and why one was refused. With a file open they fold away. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { router } from '../../lib/router/router.svelte';
  import { COLOURS } from '../../core/types';
  import RulesChoice from '../../table/options/RulesChoice.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import { capitalised } from '../../lib/words';
  import type { App } from '../../model/app.svelte';
  import { MAX_KILOBYTES } from '../../model/records/openFile.svelte';

  const { app }: { app: App } = $props();
  const { core, openFile } = $derived(app);

  const SIDES = COLOURS.map((colour) => ({ value: colour, label: capitalised(colour) }));
  const id = $props.id();
  let picker: HTMLInputElement;
  let unfolded = $state(false);

  $effect(() => {
    if (!openFile.file || openFile.refusal) unfolded = true;
  });

  onDestroy(() => openFile.forgetRefusal());

  async function open(given: File | string | undefined) {
    // Otherwise choosing the same file again would do nothing.
    picker.value = '';
    const screen = given === undefined ? null : await app.receive(given);
    if (screen) router.go(screen);
  }

  const reveal = (message: HTMLElement) => message.scrollIntoView({ block: 'nearest' });
</script>

{#if openFile.refusal}
  {#key openFile.refusal}
    <p class="refusal surface" role="alert" {@attach reveal}>
      <strong>{openFile.refusal.name ?? 'The pasted text'} can’t be opened.</strong>
      {capitalised(openFile.refusal.cause)}.
      {#if openFile.file}<span class="soft">What you had open is still below.</span>{/if}
    </p>
  {/key}
{/if}

<details class="surface" bind:open={unfolded}>
  <summary hidden={!openFile.file}>Open another, or change the rules</summary>
  <div class="ways">
    <section>
      <h2>From a file</h2>
      <p class="soft">
        SGF, a list of moves, a table (.csv, .tsv or .md) or a .cathedral file, of up to {MAX_KILOBYTES} KB, or this app’s
        export. You can also drop it on this page. Nothing is uploaded.
      </p>
      <button class="button primary" onclick={() => picker.click()}><Icon name="folder" />Choose a file</button>
      <!-- It has no `accept`, since phones grey out the endings that they don't know. -->
      <input type="file" hidden bind:this={picker} onchange={() => open(picker.files?.[0])} />
    </section>
    <section>
      <h2><label for={id}>Or paste it here</label></h2>
      <textarea
        {id}
        rows="3"
        placeholder="For example: 1. g2,g3,f4,g4,h4,g5 2. a9,b9,b10"
        spellcheck="false"
        autocapitalize="off"
        bind:value={openFile.draft}></textarea>
      <button class="button" disabled={!openFile.draft.trim()} onclick={() => open(openFile.draft)}>
        Open the text
      </button>
    </section>
    <section>
      <h2>If the record doesn’t say</h2>
      <RulesChoice {core} rules={openFile.defaults.rules} onchange={(rules) => openFile.changeDefaults({ rules })} />
      <Segmented
        legend="Who builds first"
        choices={SIDES}
        value={openFile.defaults.first}
        onchange={(first) => openFile.changeDefaults({ first })}
      />
    </section>
  </div>
</details>

<style>
  .refusal {
    padding: 12px 16px;
    border-color: var(--bad);
    overflow-wrap: anywhere;
    scroll-margin: 60px;
  }
  strong {
    display: block;
    color: var(--bad);
  }
  summary {
    padding: 11px 16px;
    font-weight: 700;
    cursor: pointer;
  }
  summary::marker {
    color: var(--gold);
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 20px 28px;
    padding: 16px;
  }
  section {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 8px;
  }
  h2 {
    font-size: 1.05rem;
  }
  textarea {
    padding: 8px 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--page);
    font-size: 1rem;
    resize: none;
  }
  textarea::placeholder {
    color: var(--text-soft);
  }
</style>
