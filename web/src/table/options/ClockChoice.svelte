<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import { briefClock, describeClock, USUAL_CLOCKS, type TimeControl } from '../../model/clock';

  interface Props {
    clock: TimeControl | null;
    /** What it means to have none. */
    without: string;
    onchange: (clock: TimeControl | null) => void;
  }

  const { clock, without, onchange }: Props = $props();

  const CLOCKS = [...USUAL_CLOCKS, null];
</script>

<div>
  <Segmented
    legend={t('clock.title')}
    choices={CLOCKS.map((one) => ({ value: briefClock(one), label: one ? briefClock(one) : t('clock.none') }))}
    value={briefClock(clock)}
    onchange={(chosen) => onchange(CLOCKS.find((one) => briefClock(one) === chosen) ?? null)}
  />
  <p class="soft">{clock ? describeClock(clock) : without}</p>
</div>

<style>
  p {
    margin-top: 4px;
    font-size: 1rem;
    line-height: 1.1;
  }
</style>
