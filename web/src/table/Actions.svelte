<script lang="ts">
  import { innerWidth } from 'svelte/reactivity/window';
  import Icon from '../lib/widgets/Icon.svelte';
  import type { Action } from './actions';

  const { actions, onboard }: { actions: Action[]; onboard: () => void } = $props();
  const labels = $derived(actions.map(({ label }) => label).join());

  function press({ run, thenBoard }: Action) {
    run();
    if (thenBoard) onboard();
  }

  /** Where the labels don't fit, only the main button keeps its own. */
  function fitLabels(row: HTMLElement) {
    function fit() {
      delete row.dataset.crowded;
      if (row.scrollWidth > row.clientWidth) row.dataset.crowded = '';
    }
    $effect(() => {
      if (labels && innerWidth.current) fit();
    });
    void document.fonts.ready.then(fit);
  }
</script>

<div class="actions" {@attach fitLabels}>
  {#each actions as action, index (index)}
    <button
      class={['button', { primary: action.primary }]}
      disabled={action.enabled === false}
      aria-pressed={action.pressed}
      onclick={() => press(action)}
    >
      <Icon name={action.icon} /><span>{action.label}</span>
    </button>
  {/each}
</div>

<style>
  .actions {
    display: flex;
    gap: 6px;
  }
  .button {
    flex: 1;
    flex-direction: column;
    gap: 2px;
    min-width: auto;
    min-height: clamp(var(--target), 6.2dvh, 58px);
    padding: 0 2px;
    font-size: 0.9rem;
    line-height: 1;
  }
  span {
    min-width: calc(var(--target) - 6px);
  }
  .actions:global([data-crowded]) .button:not(.primary) span {
    width: 0;
    height: 0;
    overflow: hidden;
  }
  .primary {
    flex: 1.5;
  }
  [aria-pressed='true'] {
    border-color: var(--mark-hint);
    color: var(--mark-hint);
  }
  @media (max-width: 480px), (max-height: 520px) {
    .actions {
      gap: 3px;
    }
    .button {
      font-size: 0.8rem;
    }
  }
</style>
