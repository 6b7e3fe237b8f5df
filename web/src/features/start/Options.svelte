<!-- For a match against the computer. -->
<script lang="ts">
  import { levelName } from '../../core/core';
  import { t } from '../../lib/messages/messages.svelte';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import type { App } from '../../model/app.svelte';
  import { resultsAgainst } from '../../model/games/pairing';
  import { whyUnrated } from '../../model/ratings/matches';
  import type { Settings } from '../../model/settings';
  import ColourChoice from '../../table/options/ColourChoice.svelte';
  import RuleOptions from '../../table/options/RuleOptions.svelte';
  import TermsChoice from '../../table/options/TermsChoice.svelte';

  const { app }: { app: App } = $props();
  const { core, settings, level } = $derived(app);
  const onchange = (changes: Partial<Settings>) => app.changeSettings(changes);

  const AUTO = -1;
  const levels = $derived([
    { value: AUTO, label: t('start.auto') },
    ...core.catalogue.levels.map(({ level: value }) => ({ value, label: String(value) })),
  ]);
  const unrated = $derived(whyUnrated({ rules: settings.rules, start: null }));
</script>

<div>
  <Segmented
    legend={t('games.column.level')}
    note="{levelName(core, level)} · {app.rating.scale.ratingOf(level)}"
    choices={levels}
    value={settings.level ?? AUTO}
    onchange={(chosen) => onchange({ level: chosen === AUTO ? null : chosen })}
  />
  {#if settings.level === null}
    <p class="soft">{t('start.autoMeaning', { level })}</p>
  {:else if level === 0}
    <p class="soft">{t('start.forAChild')}</p>
  {/if}
</div>
<ColourChoice value={settings.colour} onchange={(colour) => onchange({ colour })} />
<TermsChoice
  {core}
  rules={settings.rules}
  names={[t('play.you'), t('play.computer')]}
  results={resultsAgainst(core, app.library.listed, level)}
  onchange={(rules) => onchange({ rules })}
/>
<RuleOptions {core} {settings} {onchange} />
{#if unrated}<p class="soft">{t(`rating.unrated.${unrated}`)}</p>{/if}

<style>
  p {
    margin-top: 4px;
    font-size: 1rem;
    line-height: 1.1;
  }
</style>
