<script lang="ts">
  import Icon from '../lib/widgets/Icon.svelte';
  import type { Action } from './actions';

  const { actions, onboard }: { actions: Action[]; onboard: () => void } = $props();

  function press({ run, thenBoard }: Action) {
    run();
    if (thenBoard) onboard();
  }
</script>

<div class="actions">
  {#each actions as action, index (index)}
    <button
      class={['button', { primary: action.primary }]}
      disabled={action.enabled === false}
      aria-pressed={action.pressed}
      onclick={() => press(action)}
    >
      <Icon name={action.icon} />{action.label}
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
    gap: 1px;
    min-height: clamp(44px, 6.2dvh, 58px);
    padding: 0;
    font-size: 0.9rem;
    line-height: 1.1;
  }
  .primary {
    flex: 1.5;
  }
  [aria-pressed='true'] {
    border-color: var(--mark-hint);
    color: var(--mark-hint);
  }
</style>
