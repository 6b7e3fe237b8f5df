<script lang="ts">
  import { untrack } from 'svelte';
  import type { Core } from '../../core/core';
  import type { RuleValues } from '../../core/types';
  import { t } from '../../lib/messages/messages.svelte';
  import Dialog from '../../lib/widgets/Dialog.svelte';
  import { handicapsOf, optionsOf, refusalOf, textOf, valuesOf, withHandicaps } from '../../model/ruleWords';
  import TermsChoice from './TermsChoice.svelte';

  interface Props {
    core: Core;
    rules: string;
    onchange: (rules: string) => void;
    onclose: () => void;
    /** Whether handicaps are chosen here, for a colour. If not, they are left as they are. */
    byColour?: boolean;
  }

  const { core, rules, onchange, onclose, byColour = true }: Props = $props();

  const values: Record<keyof RuleValues, string> = $state(untrack(() => valuesOf(core, rules)));
  // Only its handicaps count, as `values` may be unplayable on the way to something else.
  let terms = $state(untrack(() => rules));
  const checked = $derived(core.bridge.readRules(textOf(values)));
  const refusal = $derived(refusalOf(checked));

  function accept() {
    if (checked.value) onchange(withHandicaps(core, checked.value.text, handicapsOf(core, terms)));
    onclose();
  }
</script>

<Dialog title={t('ruleSet.houseRules')} wide {onclose}>
  <div class="options">
    {#each optionsOf(core) as option (option.name)}
      <fieldset>
        <legend>{option.title}</legend>
        {#each option.values as { name, meaning } (name)}
          <label>
            <input type="radio" name={option.name} value={name} bind:group={values[option.name]} />{meaning}
          </label>
        {/each}
      </fieldset>
    {/each}
    <label class="rounds">
      {t('ruleSet.rounds')}
      <select bind:value={values.rounds}>
        {#each { length: core.catalogue.mostRounds }, index (index)}
          <option value={String(index + 1)}>{index + 1}</option>
        {/each}
      </select>
    </label>
    {#if byColour}
      <TermsChoice
        {core}
        rules={terms}
        names={[t('common.colour', { colour: 'dark' }), t('common.colour', { colour: 'light' })]}
        onchange={(to: string) => (terms = to)}
      />
    {/if}
  </div>
  {#snippet actions()}
    {#if refusal}
      <p role="alert">{refusal.text}</p>
      {#if refusal.mend}
        <button class="button" onclick={() => Object.assign(values, refusal.mend?.change)}>{refusal.mend.label}</button>
      {/if}
    {:else}
      <button class="button primary" onclick={accept}>{t('ruleSet.use')}</button>{/if}
  {/snippet}
</Dialog>

<style>
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 14px 28px;
    align-items: start;
  }
  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend,
  .rounds {
    padding: 0;
    color: var(--gold);
    font-weight: 700;
  }
  label {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 3px 0;
    line-height: 1.15;
    cursor: pointer;
  }
  @media (pointer: coarse), (max-width: 480px) {
    label {
      min-height: 44px;
    }
  }
  input {
    flex: none;
    margin: 0;
  }
  select {
    min-height: 44px;
    padding: 0 12px;
    border: 1px solid var(--border);
    border-radius: 7px;
    background: var(--panel-raised);
    color: var(--text);
  }
  [role='alert'] {
    flex: 1 1 16rem;
    color: var(--bad);
  }
</style>
