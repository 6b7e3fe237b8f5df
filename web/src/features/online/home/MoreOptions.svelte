<!-- What most games leave as it is. A phone folds it away, unless an earlier choice would then apply unseen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Core } from '../../../core/core';
  import { t } from '../../../lib/messages/messages.svelte';
  import Switch from '../../../lib/widgets/Switch.svelte';
  import ColourChoice from '../../../table/options/ColourChoice.svelte';
  import RuleOptions from '../../../table/options/RuleOptions.svelte';
  import TermsChoice from '../../../table/options/TermsChoice.svelte';
  import { DEFAULTS, type Choices } from '../choices';

  interface Props {
    core: Core;
    choices: Choices;
    rated: boolean;
    /** Whether anybody may take the other seat. */
    open: boolean;
    onchange: (changes: Partial<Choices>) => void;
  }

  const { core, choices, rated, open, onchange }: Props = $props();

  const isUsual = (choices: Choices) =>
    !choices.public && (['colour', 'rules', 'previews', 'listed'] as const).every((it) => choices[it] === DEFAULTS[it]);
  let unfolded = $state(untrack(() => matchMedia('(width > 52rem)').matches || !isUsual(choices)));
</script>

<details bind:open={unfolded}>
  <summary>{t('lobby.more')}</summary>
  <div>
    <ColourChoice value={choices.colour} onchange={(colour) => onchange({ colour })} />
    {#if !rated}
      <RuleOptions {core} settings={choices} {onchange} />
      <TermsChoice
        {core}
        rules={choices.rules}
        names={[t('online.you'), t('online.opponent')]}
        onchange={(rules) => onchange({ rules })}
      />
    {/if}
    {#if open}
      <Switch
        label={t('online.new.listed')}
        meaning={t('online.new.listedMeaning', { listed: choices.listed })}
        checked={choices.listed}
        onchange={(listed) => onchange({ listed })}
      />
    {/if}
    <Switch
      label={t('lobby.public')}
      meaning={t('lobby.publicMeaning', { shown: choices.public ?? false })}
      checked={choices.public ?? false}
      onchange={(shown) => onchange({ public: shown })}
    />
  </div>
</details>

<style>
  summary {
    margin-block: -6px;
    color: var(--gold);
    font-weight: 700;
    cursor: pointer;
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding-top: 10px;
  }
</style>
