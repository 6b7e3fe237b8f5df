<!-- The usual clocks, any other, days for each move, or none. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import Segmented from '../../../lib/widgets/Segmented.svelte';
  import { briefClock, MAX_INCREMENT, MAX_SECONDS, USUAL_CLOCKS } from '../../../model/clock';
  import Amount from '../../../table/options/Amount.svelte';
  import { MAX_DAYS, USUAL_CLOCK, type Pace } from '../pace';
  import { describePace } from '../words';

  interface Props {
    pace: Pace;
    /** What is offered beside clocks. */
    kinds?: readonly ('days' | 'none')[];
    onchange: (pace: Pace) => void;
  }

  const { pace, kinds = ['days', 'none'], onchange }: Props = $props();
  const { clock, days } = $derived(pace);

  const USUAL_DAYS = 3;
  const PRESETS = USUAL_CLOCKS.map(briefClock);

  /** Otherwise the fields would vanish whenever their numbers passed through a usual clock. */
  let adjusting = $state(false);

  const chosen = $derived.by(() => {
    if (!clock) return days ? 'days' : 'none';
    return adjusting || !PRESETS.includes(briefClock(clock)) ? 'other' : briefClock(clock);
  });
  const choices = $derived([
    ...PRESETS.map((preset) => ({ value: preset, label: preset })),
    { value: 'other', label: t('lobby.pace.other') },
    ...kinds.map((kind) => ({ value: kind, label: t(kind === 'days' ? 'lobby.pace.days' : 'clock.none') })),
  ]);

  function choose(value: string) {
    adjusting = value === 'other';
    const timed = adjusting ? (clock ?? USUAL_CLOCK) : USUAL_CLOCKS[PRESETS.indexOf(value)];
    onchange({ clock: timed ?? null, days: value === 'days' ? USUAL_DAYS : null });
  }

  function adjust(changes: Partial<Pace['clock']>) {
    adjusting = true;
    onchange({ clock: { ...USUAL_CLOCK, ...clock, ...changes }, days: null });
  }
</script>

{#snippet amount(label: string, value: number, min: number, max: number, onchange: (value: number) => void)}
  <Amount {label} meaning={t('lobby.pace.range', { min, max })} {value} {min} {max} {onchange} />
{/snippet}

<div class="pace">
  <Segmented legend={t('clock.title')} {choices} value={chosen} onchange={choose} />
  {#if days}
    {@render amount(t('lobby.pace.daysEach'), days, 1, MAX_DAYS, (days) => onchange({ clock: null, days }))}
  {:else if clock && chosen === 'other'}
    {@render amount(t('lobby.pace.minutes'), Math.ceil(clock.seconds / 60), 1, MAX_SECONDS / 60, (minutes) =>
      adjust({ seconds: minutes * 60 }),
    )}
    {@render amount(t('lobby.pace.increment'), clock.increment, 0, MAX_INCREMENT, (increment) => adjust({ increment }))}
  {:else}
    <p class="soft">{describePace(pace)}</p>
  {/if}
</div>

<style>
  .pace {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  p {
    margin-top: -6px;
    font-size: 1rem;
    line-height: 1.1;
  }
</style>
