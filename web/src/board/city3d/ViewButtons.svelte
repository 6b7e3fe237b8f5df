<script lang="ts">
  import { homeFrom, tiltedOneStep, turnedOneStep, type Viewpoint } from './viewpoint';
  import { t } from '../../lib/messages/messages.svelte';

  const { onchange }: { onchange: (change: (from: Viewpoint) => Viewpoint) => void } = $props();

  const BUTTONS = [
    {
      name: 'board.turnLeft',
      icon: 'M7 6.5C4 7.5 2 9 2 11M17 6.5c3 1 5 2.5 5 4.5 0 3.3-5 5.5-13 5.5M13 12.5l-4 4 4 4',
      change: (from: Viewpoint) => turnedOneStep(from, 1),
    },
    {
      name: 'board.turnRight',
      icon: 'M17 6.5c3 1 5 2.5 5 4.5M7 6.5C4 7.5 2 9 2 11c0 3.3 5 5.5 13 5.5M11 12.5l4 4-4 4',
      change: (from: Viewpoint) => turnedOneStep(from, -1),
    },
    { name: 'board.tilt', icon: 'M7 14h10l4 7H3zM12 2v9M9 5l3-3 3 3M9 8l3 3 3-3', change: tiltedOneStep },
    { name: 'board.reset', icon: 'M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M9 9h6v6H9z', change: homeFrom },
  ] as const;
</script>

<!-- A press here is not a press on the board. -->
<div role="group" aria-label={t('board.view')} onpointerdown={(event) => event.stopPropagation()}>
  {#each BUTTONS as { name, icon, change } (name)}
    <button aria-label={t(name)} title={t(name)} onclick={() => onchange(change)}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d={icon} /></svg>
    </button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    bottom: 2px;
    left: 50%;
    display: flex;
    border: 1px solid var(--border);
    border-radius: 23px;
    background: var(--panel);
    translate: -50% 0;
  }
  button {
    display: grid;
    place-items: center;
    width: 46px;
    height: var(--target);
    padding: 0;
    border: none;
    border-radius: inherit;
    background: none;
    color: var(--text-soft);
  }
  @media (hover: hover) {
    button:hover {
      background: var(--panel-hover);
      color: var(--text);
    }
  }
  svg {
    width: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
