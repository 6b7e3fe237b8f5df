<script lang="ts">
  import { untrack } from 'svelte';
  import type { App } from '../../model/app.svelte';
  import { levelName, opponentOf } from '../../core/core';
  import { COLOURS, type Colour, type Position } from '../../core/types';
  import InPlay from './InPlay.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import Dialog from '../../lib/widgets/Dialog.svelte';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import { headlineOf } from './narration';

  const { app, position, onclose }: { app: App; position: Position; onclose: () => void } = $props();

  const sides = $derived([
    ...COLOURS.map((colour) => ({ value: colour, label: t('common.colour', { colour }) })),
    { value: 'both' as const, label: t('study.twoPeople') },
  ]);

  let side = $state<Colour | 'both'>(untrack(() => position.toMove ?? 'dark'));
  let level = $state(untrack(() => app.level));

  const playedIn = $derived(app.seats.gameAt(position));

  function play() {
    const { rules, text } = position.key;
    app.startGame({ start: text, rules, level, computer: side === 'both' ? null : opponentOf(side) });
  }
</script>

<Dialog title={t('study.playOn')} {onclose}>
  <Segmented
    legend={t('study.youPlay')}
    note={headlineOf(position)}
    choices={sides}
    value={side}
    onchange={(to: typeof side) => (side = to)}
  />
  {#if side !== 'both'}
    <Segmented
      legend={t('study.level')}
      note={levelName(app.core, level)}
      choices={app.core.catalogue.levels.map(({ level: value }) => ({ value, label: String(value) }))}
      value={level}
      onchange={(to: number) => (level = to)}
    />
  {/if}
  {#if playedIn}<InPlay game={playedIn} />{:else}<p class="soft">{t('study.restOfRound')}</p>{/if}
  {#snippet actions()}
    <button class="button primary" disabled={playedIn !== null} onclick={play}>{t('study.start')}</button>
  {/snippet}
</Dialog>
