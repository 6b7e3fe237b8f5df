<script lang="ts">
  import type { WayBack } from '../lib/router/wayBack';
  import HelpDialog from './dialogs/HelpDialog.svelte';
  import type { Binding } from './input/keyboard';
  import { preferences } from '../lib/preferences.svelte';
  import SettingsDialog from './dialogs/SettingsDialog.svelte';
  import Icon from '../lib/widgets/Icon.svelte';
  import type { Controller } from './controller.svelte';

  interface Props {
    controller: Controller;
    title: string;
    subtitle: string;
    back: WayBack;
    bindings: Binding[];
    onwhy: () => void;
  }

  const { controller, title, subtitle, back, bindings, onwhy }: Props = $props();
  const { core, table, why } = $derived(controller);
  let dialog = $state<'help' | 'settings' | null>(null);
  const onclose = () => (dialog = null);
</script>

<header>
  <a class="button quiet" href={back.href} onclick={back.onclick} aria-label={back.label} title={back.label}>
    <Icon name="back" />
  </a>
  <h1><span>{title}</span> <span class="subtitle soft">{subtitle}</span></h1>
  <button class="button quiet" aria-pressed={why.isOpen} disabled={!!table.declaration} onclick={onwhy}>Why?</button>
  <button
    class="button quiet"
    aria-pressed={preferences.values.city3d}
    onclick={() => preferences.change({ city3d: !preferences.values.city3d })}
  >
    3D
  </button>
  <button class="button quiet" aria-label="Settings" title="Settings" onclick={() => (dialog = 'settings')}>
    <Icon name="settings" />
  </button>
  <button class="button quiet" aria-label="Help" title="Help" onclick={() => (dialog = 'help')}>
    <Icon name="help" />
  </button>
</header>

{#if dialog === 'help'}
  <HelpDialog {core} rules={table.position.key.rules} {bindings} {onclose} />
{:else if dialog === 'settings'}
  <SettingsDialog {onclose} />
{/if}

<style>
  header {
    display: flex;
    gap: 2px;
    align-items: center;
  }
  /* Off the screen's edge, without taking height from the board. */
  @media (orientation: portrait) {
    header {
      position: relative;
      top: 3px;
    }
  }
  .button {
    flex: none;
    min-width: 34px;
    min-height: clamp(32px, 4dvh, 40px);
    padding: 0 0.35em;
    font-size: 1rem;
  }
  .button[aria-pressed='true'] {
    border-color: var(--gold);
    background: var(--panel-raised);
    color: var(--text);
  }
  h1 {
    display: grid;
    flex: 1;
    min-width: 0;
    font-size: clamp(0.9rem, 2.1dvh, 1.2rem);
    line-height: 1.1;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .subtitle {
    font: 400 0.88em/1.1 var(--font-text);
    font-variant-numeric: lining-nums;
  }
</style>
