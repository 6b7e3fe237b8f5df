<script lang="ts">
  import { preferences } from '../preferences.svelte';
  import { LANGUAGE_NAMES, LANGUAGES, type Language } from './languages';
  import { language, loadLanguage, t } from './messages.svelte';

  let failed = $state(false);

  /** The choice is kept only once it has loaded, so the app still starts without a network. */
  async function choose({ currentTarget: list }: { currentTarget: HTMLSelectElement }) {
    const chosen = list.value as Language;
    failed = false;
    try {
      await loadLanguage(chosen);
      if (language() === chosen) preferences.change({ language: chosen });
    } catch {
      failed = true;
      list.value = language();
    }
  }
</script>

<label>
  <span>{t('language.label')}</span>
  <select value={language()} onchange={choose}>
    {#each LANGUAGES as code (code)}
      <option value={code} lang={code}>{LANGUAGE_NAMES[code]}</option>
    {/each}
  </select>
</label>
{#if failed}<p role="alert">{t('language.failed')}</p>{/if}

<style>
  label {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
    font-weight: 700;
  }
  select {
    min-height: 44px;
    padding: 0 10px;
    border: 1px solid var(--gold);
    border-radius: 8px;
    background: var(--page);
    font-weight: 400;
  }
</style>
