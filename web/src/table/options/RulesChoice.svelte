<!-- A preset, or house rules. -->
<script lang="ts">
  import type { Core } from '../../core/core';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import RulesDialog from './RulesDialog.svelte';
  import {
    describeRules,
    handicapsOf,
    presetMeaning,
    presetName,
    splitRules,
    withHandicaps,
    withoutHandicaps,
  } from '../../model/ruleWords';

  interface Props {
    core: Core;
    rules: string;
    onchange: (rules: string) => void;
    /** Whether handicaps are chosen here, for a colour. If not, they are left as they are. */
    byColour?: boolean;
  }

  const { core, rules, onchange, byColour = true }: Props = $props();
  const shown = $derived(byColour ? rules : withoutHandicaps(rules));
  const { presets } = $derived(core.catalogue);
  const { preset } = $derived(splitRules(rules));
  let editingRules = $state(false);
</script>

<div>
  <Segmented
    legend={t('ruleSet.rules')}
    choices={presets.map((name) => ({ value: name, label: presetName(name) }))}
    value={withoutHandicaps(rules)}
    onchange={(to) => onchange(withHandicaps(core, to, handicapsOf(core, rules)))}
  />
  <div class="meaning">
    <p class="soft">{shown === preset ? presetMeaning(preset) : describeRules(shown)}.</p>
    <button class="button quiet" onclick={() => (editingRules = true)}>{t('ruleSet.edit')}</button>
  </div>
</div>

{#if editingRules}
  <RulesDialog {core} {rules} {onchange} {byColour} onclose={() => (editingRules = false)} />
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
