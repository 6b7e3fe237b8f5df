<!-- The ways to open a record, and why one was refused. With a file open they fold away. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { capitalised, t } from '../../lib/messages/messages.svelte';
  import { router } from '../../lib/router/router.svelte';
  import { COLOURS } from '../../core/types';
  import RulesChoice from '../../table/options/RulesChoice.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import type { App } from '../../model/app.svelte';
  import { MAX_KILOBYTES } from '../../model/records/openFile.svelte';

  const { app }: { app: App } = $props();
  const { core, openFile } = $derived(app);

  const sides = $derived(COLOURS.map((colour) => ({ value: colour, label: t('common.colour', { colour }) })));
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
  {const { name, cause } = $derived(openFile.refusal)}
  {#key openFile.refusal}
    <p class="refusal surface" role="alert" {@attach reveal}>
      <strong>{name ? t('record.fileRefused', { name }) : t('record.textRefused')}</strong>
      {capitalised(cause)}.
      {#if openFile.file}<span class="soft">{t('record.stillOpen')}</span>{/if}
    </p>
  {/key}
{/if}

<details class="surface" bind:open={unfolded}>
  <summary hidden={!openFile.file}>{t('record.another')}</summary>
  <div class="ways">
    <section>
      <h2>{t('record.fromFile')}</h2>
      <p class="soft">
        {t('record.formats', { kilobytes: MAX_KILOBYTES })}
      </p>
      <button class="button primary" onclick={() => picker.click()}><Icon name="folder" />{t('record.choose')}</button>
      <!-- It has no `accept`, since phones grey out the endings that they don't know. -->
      <input type="file" hidden bind:this={picker} onchange={() => open(picker.files?.[0])} />
    </section>
    <section>
      <h2><label for={id}>{t('record.paste')}</label></h2>
      <textarea
        {id}
        rows="3"
        placeholder={t('record.example')}
        spellcheck="false"
        autocapitalize="off"
        bind:value={openFile.draft}></textarea>
      <button class="button" disabled={!openFile.draft.trim()} onclick={() => open(openFile.draft)}>
        {t('record.openText')}
      </button>
    </section>
    <section>
      <h2>{t('record.defaults')}</h2>
      <RulesChoice {core} rules={openFile.defaults.rules} onchange={(rules) => openFile.changeDefaults({ rules })} />
      <Segmented
        legend={t('record.first')}
        choices={sides}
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
    padding: 12px 16px;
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
