<!-- A preset, or house rules. -->
<script lang="ts">
  import type { Core } from '../../core/core';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import { capitalised } from '../../lib/words';
  import RulesDialog from './RulesDialog.svelte';
  import { describeRules, PRESET_MEANINGS, splitRules } from '../../model/ruleWords';

  const { core, rules, onchange }: { core: Core; rules: string; onchange: (rules: string) => void } = $props();
  const { presets } = $derived(core.catalogue);
  const { preset, changeCount } = $derived(splitRules(rules));
  let editingRules = $state(false);
</script>

<div>
  <Segmented
    legend="Rules"
    choices={presets.map((name) => ({ value: name, label: capitalised(name) }))}
    value={rules}
    {onchange}
  />
  <div class="meaning">
    <p class="soft">
      {#if changeCount > 0}
        {describeRules(rules)}.
      {:else}
        {PRESET_MEANINGS[preset]}.
      {/if}
    </p>
    <button class="button quiet" onclick={() => (editingRules = true)}>House rules…</button>
  </div>
</div>

{#if editingRules}
  <RulesDialog {core} {rules} {onchange} onclose={() => (editingRules = false)} />
{/if}

<style>
  .meaning {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
    margin: 4px 0 -8px;
    font-size: 1rem;
    line-height: 1.1;
  }
  .meaning .button {
    flex: none;
    padding: 0;
    color: var(--gold);
  }
</style>
