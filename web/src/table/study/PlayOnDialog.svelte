<script lang="ts">
  import { untrack } from 'svelte';
  import type { App } from '../../model/app.svelte';
  import { levelName, opponentOf } from '../../core/core';
  import type { Colour, Position } from '../../core/types';
  import InPlay from './InPlay.svelte';
  import Dialog from '../../lib/widgets/Dialog.svelte';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import { headlineOf } from './narration';

  const { app, position, onclose }: { app: App; position: Position; onclose: () => void } = $props();

  const SIDES = [
    { value: 'dark', label: 'Dark' },
    { value: 'light', label: 'Light' },
    { value: 'both', label: 'Two people' },
  ] as const;

  let side = $state<Colour | 'both'>(untrack(() => position.toMove ?? 'dark'));
  let level = $state(untrack(() => app.settings.level));

  const playedIn = $derived(app.seats.gameAt(position));

  function play() {
    const { rules, text } = position.key;
    app.startGame({ start: text, rules, level, computer: side === 'both' ? null : opponentOf(side) });
  }
</script>

<Dialog title="Play on from here" {onclose}>
  <Segmented
    legend="You play"
    note={headlineOf(position)}
    choices={SIDES}
    value={side}
    onchange={(to: typeof side) => (side = to)}
  />
  {#if side !== 'both'}
    <Segmented
      legend="The computer’s level"
      note={levelName(app.core, level)}
      choices={app.core.catalogue.levels.map(({ level: value }) => ({ value, label: String(value) }))}
      value={level}
      onchange={(to: number) => (level = to)}
    />
  {/if}
  {#if playedIn}<InPlay game={playedIn} />{:else}<p class="soft">The game is the rest of this one round.</p>{/if}
  {#snippet actions()}
    <button class="button primary" disabled={playedIn !== null} onclick={play}>Start</button>
  {/snippet}
</Dialog>
