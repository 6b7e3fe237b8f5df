<script lang="ts">
  import type { WayBack } from '../lib/router/wayBack';
  import { t } from '../lib/messages/messages.svelte';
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
  <button class="button quiet" aria-pressed={why.isOpen} disabled={!!table.declaration} onclick={onwhy}>
    {t('table.why')}
  </button>
  <button
    class="button quiet city3d"
    aria-pressed={preferences.values.city3d}
    onclick={() => preferences.change({ city3d: !preferences.values.city3d })}
  >
    3D
  </button>
  <button
    class="button quiet"
    aria-label={t('common.settings')}
    title={t('common.settings')}
    onclick={() => (dialog = 'settings')}
  >
    <Icon name="settings" />
  </button>
  <button class="button quiet" aria-label={t('table.help')} title={t('table.help')} onclick={() => (dialog = 'help')}>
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
    align-items: center;
    container-type: inline-size;
  }
  .button {
    flex: none;
    padding: 0 0.25em;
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
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    font-size: clamp(0.9rem, 2.1dvh, 1.2rem);
    line-height: 1.1;
    overflow-wrap: break-word;
  }
  .subtitle {
    font: 400 0.88em/1.1 var(--font-text);
    font-variant-numeric: lining-nums;
  }
  @container (max-width: 385px) {
    h1 {
      font: 700 1rem/1 var(--font-text);
      font-variant-numeric: lining-nums;
    }
    .subtitle {
      font-size: 0.8rem;
      line-height: 1;
    }
  }
  /* A finger needs the width of this button, which the settings have too. A mouse makes do with narrower ones. */
  @container (max-width: 340px) {
    @media (pointer: coarse) {
      .city3d {
        display: none;
      }
    }
    @media not (pointer: coarse) {
      .button {
        min-width: 28px;
      }
    }
  }
</style>
