<script lang="ts">
  import Icon, { type IconName } from '../ui/Icon.svelte';
  import type { Controller } from './controller.svelte';

  interface Props {
    controller: Controller;
    onresign: () => void;
    onsummary: () => void;
    /** After a button that leaves the next step on the board. */
    onboard: () => void;
  }

  const { controller, onresign, onsummary, onboard }: Props = $props();
  const { game, hand, hint } = $derived(controller);

  interface Action {
    label: string;
    icon: IconName;
    enabled: boolean;
    run: () => void;
    pressed?: boolean;
  }

  const thenBoard = (run: () => unknown) => () => {
    run();
    onboard();
  };

  /** The one thing that moves the game on. */
  const next = $derived.by((): Action => {
    const action = (label: string, icon: IconName, run: () => void) => ({
      label,
      icon,
      enabled: true,
      run: thenBoard(run),
    });
    if (!game.mover) return { label: 'Result', icon: 'list', enabled: true, run: onsummary };
    if (game.engineFailure) return action('Try again', 'turn', () => game.resume());
    if (game.declaration) return action('End turn', 'check', () => game.endTurn());
    if (game.canBuildOut && !hand.kind) return action('Build out', 'forward', () => game.buildOut());
    return { ...action('Build', 'check', () => controller.confirm()), enabled: !!hand.preview?.value };
  });

  const actions: Action[] = $derived([
    { label: 'Resign', icon: 'resign', enabled: game.resigner !== null, run: onresign },
    { label: 'Undo', icon: 'undo', enabled: game.canUndo, run: thenBoard(() => game.undo()) },
    {
      label: 'Hint',
      icon: 'hint',
      enabled: game.canPlace,
      pressed: hint.status !== 'off',
      run: thenBoard(() => controller.toggleHint()),
    },
    { label: 'Turn', icon: 'turn', enabled: hand.kind !== null, run: () => controller.turn(1) },
    next,
  ]);
</script>

<div class="actions">
  {#each actions as action, index (index)}
    <button
      class={['button', { primary: action === next }]}
      disabled={!action.enabled}
      aria-pressed={action.pressed}
      onclick={action.run}
    >
      <Icon name={action.icon} />{action.label}
    </button>
  {/each}
</div>

<style>
  .actions {
    display: grid;
    grid-template-columns: repeat(4, 1fr) 1.5fr;
    gap: 6px;
  }
  .button {
    flex-direction: column;
    gap: 1px;
    min-height: clamp(44px, 6.2dvh, 58px);
    padding: 0;
    font-size: 0.9rem;
    line-height: 1.1;
  }
  [aria-pressed='true'] {
    border-color: var(--mark-hint);
    color: var(--mark-hint);
  }
</style>
