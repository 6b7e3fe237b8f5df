<script lang="ts">
  import { untrack } from 'svelte';
  import type { Core } from '../../core/core';
  import type { RuleValues } from '../../core/types';
  import Dialog from '../../lib/widgets/Dialog.svelte';
  import { optionsOf, refusalOf, textOf, valuesOf } from '../../model/ruleWords';

  interface Props {
    core: Core;
    rules: string;
    onchange: (rules: string) => void;
    onclose: () => void;
  }

  const { core, rules, onchange, onclose }: Props = $props();

  const values: Record<keyof RuleValues, string> = $state(untrack(() => valuesOf(core, rules)));
  const checked = $derived(core.bridge.readRules(textOf(values)));
  const refusal = $derived(refusalOf(checked));

  function accept() {
    if (checked.value) onchange(checked.value.text);
    onclose();
  }
</script>

<Dialog title="House rules" wide {onclose}>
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
      Rounds in a match
      <select bind:value={values.rounds}>
        {#each { length: core.catalogue.mostRounds }, index (index)}
          <option value={String(index + 1)}>{index + 1}</option>
        {/each}
      </select>
    </label>
  </div>
  {#snippet actions()}
    {#if refusal}
      <p role="alert">{refusal.text}</p>
      {#if refusal.mend}
        <button class="button" onclick={() => Object.assign(values, refusal.mend?.change)}>{refusal.mend.label}</button>
      {/if}
    {:else}
      <button class="button primary" onclick={accept}>Use these rules</button>{/if}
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
    align-items: baseline;
    padding: 3px 0;
    cursor: pointer;
  }
  input {
    flex: none;
    margin: 0;
  }
  select {
    padding: 8px 12px;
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
