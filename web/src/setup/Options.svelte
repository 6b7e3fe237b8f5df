<script lang="ts">
  import { levelName, type Core } from '../core/core';
  import Segmented from '../ui/Segmented.svelte';
  import { capitalised } from '../ui/words';
  import RulesDialog from './RulesDialog.svelte';
  import { describeRules, splitRules } from './ruleWords';
  import type { Settings } from './settings';

  interface Props {
    core: Core;
    settings: Settings;
    onchange: (changes: Partial<Settings>) => void;
  }

  const { core, settings, onchange }: Props = $props();
  const { levels, presets } = $derived(core.catalogue);
  const { preset, changeCount } = $derived(splitRules(settings.rules));
  let editingRules = $state(false);

  const OPPONENTS = [
    { value: 'computer', label: 'The computer' },
    { value: 'person', label: 'Two people' },
  ] as const;
  const COLOUR_CHOICES = [
    { value: 'dark', label: 'Dark' },
    { value: 'light', label: 'Light' },
    { value: 'random', label: 'Either' },
  ] as const;
</script>

<div class="options">
  <Segmented
    legend="Opponent"
    choices={OPPONENTS}
    value={settings.opponent}
    onchange={(opponent) => onchange({ opponent })}
  />
  {#if settings.opponent === 'computer'}
    <Segmented
      legend="Level"
      note={levelName(core, settings.level)}
      choices={levels.map(({ level }) => ({ value: level, label: String(level) }))}
      value={settings.level}
      onchange={(level) => onchange({ level })}
    />
    <Segmented
      legend="Your colour"
      note="Dark builds first in round 1"
      choices={COLOUR_CHOICES}
      value={settings.colour}
      onchange={(colour) => onchange({ colour })}
    />
  {/if}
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
</div>

{#if editingRules}
  <RulesDialog
    {core}
    rules={settings.rules}
    onchange={(rules) => onchange({ rules })}
    onclose={() => (editingRules = false)}
  />
{/if}

<style>
  .options {
    display: grid;
    gap: 12px;
  }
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
