<script lang="ts">
  import { levelName, type Core } from '../../core/core';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import { t } from '../../lib/messages/messages.svelte';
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
</script>

<div class="options">
  <Segmented
    legend={t('start.opponent')}
    choices={[
      { value: 'computer', label: t('play.theComputer') },
      { value: 'person', label: t('games.twoPeople') },
    ] as const}
    value={settings.opponent}
    onchange={(opponent) => onchange({ opponent })}
  />
  {#if settings.opponent === 'computer'}
    <Segmented
      legend={t('games.column.level')}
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
