<!-- The rules and the previews of a new match. -->
<script lang="ts">
  import type { Core } from '../../core/core';
  import { t } from '../../lib/messages/messages.svelte';
  import RulesChoice from './RulesChoice.svelte';
  import type { Settings } from '../../model/settings';

  type Chosen = Pick<Settings, 'rules' | 'previews'>;

  interface Props {
    core: Core;
    settings: Chosen;
    onchange: (changes: Partial<Chosen>) => void;
  }

  const { core, settings, onchange }: Props = $props();
</script>

<RulesChoice {core} rules={settings.rules} byColour={false} onchange={(rules) => onchange({ rules })} />
<label>
  <input
    type="checkbox"
    checked={settings.previews}
    onchange={(event) => onchange({ previews: event.currentTarget.checked })}
  />
  {t('ruleSet.previews')}
</label>

<style>
  label {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: 44px;
    margin-block: -6px;
    line-height: 1.1;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 18px;
    height: 18px;
    margin: 0;
  }
</style>
