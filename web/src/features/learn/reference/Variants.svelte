<!-- The presets and options. -->
<script lang="ts">
  import type { Core } from '../../../core/core';
  import { t } from '../../../lib/messages/messages.svelte';
  import { changesFromStandard, optionsOf, presetMeaning, presetName, valuesOf } from '../../../model/ruleWords';

  const { core }: { core: Core } = $props();
  const standard = $derived(valuesOf(core, 'standard'));
</script>

<h3>{t('rulebook.presets')}</h3>
<dl>
  {#each core.catalogue.presets as name (name)}
    <div>
      <dt>{presetName(name)}</dt>
      <dd>{presetMeaning(name)}.</dd>
      {#each changesFromStandard(core, name) as change (change)}<dd class="soft">{change}</dd>{/each}
    </div>
  {/each}
</dl>
<h3>{t('rulebook.houseRules')}</h3>
<dl>
  {#each optionsOf(core) as { name, title, values } (name)}
    <div>
      <dt>{title}</dt>
      {#each values as value (value.name)}
        {const usual = $derived(value.name === standard[name])}
        <dd class={{ soft: !usual }}>{t(usual ? 'rulebook.standard' : 'rulebook.or', { meaning: value.meaning })}</dd>
      {/each}
    </div>
  {/each}
  <div>
    <dt>{t('rulebook.rounds')}</dt>
    <dd>{t('rulebook.standard', { meaning: standard.rounds })}</dd>
    <dd class="soft">{t('rulebook.anyRounds', { most: core.catalogue.mostRounds })}</dd>
  </div>
</dl>
<h3>{t('rulebook.handicaps')}</h3>
<dl>
  <div>
    <dt>{t('handicap.headStart')}</dt>
    <dd>{t('rulebook.headStart', { most: core.catalogue.maxHeadStart })}</dd>
  </div>
  <div>
    <dt>{t('handicap.bonus')}</dt>
    <dd>{t('rulebook.bonus', { most: core.catalogue.maxBonus })}</dd>
  </div>
</dl>

<style>
  h3 {
    padding-top: 8px;
    border-top: 1px solid var(--border);
    font-size: 1.15rem;
    break-after: avoid;
  }
  dl {
    margin: 0;
    columns: 24rem;
    column-gap: 28px;
    font-size: 0.98rem;
  }
  div {
    padding-bottom: 10px;
    break-inside: avoid;
  }
  dt {
    color: var(--gold);
    font-weight: 700;
  }
  dd {
    margin: 0;
  }
</style>
