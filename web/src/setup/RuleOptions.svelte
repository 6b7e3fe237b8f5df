<!-- The rules and the previews of a new match. -->
<script lang="ts">
  import type { Core } from '../core/core';
  import Segmented from '../ui/Segmented.svelte';
  import { capitalised } from '../ui/words';
  import RulesDialog from './RulesDialog.svelte';
  import { describeRules, splitRules } from './ruleWords';
  import type { Settings } from './settings';

  type Chosen = Pick<Settings, 'rules' | 'previews'>;

  interface Props {
    core: Core;
    settings: Chosen;
    onchange: (changes: Partial<Chosen>) => void;
  }

  const { core, settings, onchange }: Props = $props();
  const { presets } = $derived(core.catalogue);
  const { preset, changeCount } = $derived(splitRules(settings.rules));
  let editingRules = $state(false);
</script>

<div>
  <Segmented
    legend="Rules"
    choices={presets.map(({ name }) => ({ value: name, label: capitalised(name) }))}
    value={settings.rules}
    onchange={(rules) => onchange({ rules })}
  />
  <div class="meaning">
    <p class="soft">
      {#if changeCount > 0}
        {describeRules(settings.rules)}.
      {:else}
        {presets.find(({ name }) => name === preset)?.meaning}.
      {/if}
    </p>
    <button class="button quiet" onclick={() => (editingRules = true)}>House rules…</button>
  </div>
</div>
<label>
  <input
    type="checkbox"
    checked={settings.previews}
    onchange={(event) => onchange({ previews: event.currentTarget.checked })}
  />
  Preview claims and captures
</label>

{#if editingRules}
  <RulesDialog
    {core}
    rules={settings.rules}
    onchange={(rules) => onchange({ rules })}
    onclose={() => (editingRules = false)}
  />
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
  label {
    display: flex;
    gap: 8px;
    align-items: center;
    cursor: pointer;
  }
  input {
    width: 18px;
    height: 18px;
    margin: 0;
  }
</style>
