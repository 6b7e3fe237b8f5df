<!-- The rules and the previews of a new match. -->
<script lang="ts">
  import type { Core } from '../../core/core';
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

<RulesChoice {core} rules={settings.rules} onchange={(rules) => onchange({ rules })} />
<label>
  <input
    type="checkbox"
    checked={settings.previews}
    onchange={(event) => onchange({ previews: event.currentTarget.checked })}
  />
  Preview claims and captures
</label>

<style>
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
