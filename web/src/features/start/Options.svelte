<script lang="ts">
  import { levelName, type Core } from '../../core/core';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import ColourChoice from '../../table/options/ColourChoice.svelte';
  import RuleOptions from '../../table/options/RuleOptions.svelte';
  import type { Settings } from '../../model/settings';

  interface Props {
    core: Core;
    settings: Settings;
    onchange: (changes: Partial<Settings>) => void;
  }

  const { core, settings, onchange }: Props = $props();
  const { levels } = $derived(core.catalogue);

  const OPPONENTS = [
    { value: 'computer', label: 'The computer' },
    { value: 'person', label: 'Two people' },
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
    <ColourChoice value={settings.colour} onchange={(colour) => onchange({ colour })} />
  {/if}
  <RuleOptions {core} {settings} {onchange} />
</div>

<style>
  .options {
    display: grid;
    gap: 12px;
  }
</style>
