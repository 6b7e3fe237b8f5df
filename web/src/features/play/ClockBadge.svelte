<script lang="ts">
  import type { Colour } from '../../core/types';
  import { t } from '../../lib/messages/messages.svelte';
  import { now } from '../../lib/now';
  import { playSound } from '../../lib/sound/sounds';
  import { lowTimeOf } from '../../model/clock';
  import ClockFace from '../../table/match/ClockFace.svelte';
  import type { Clock } from './clock.svelte';

  const { clock, colour }: { clock: Clock; colour: Colour } = $props();

  const running = $derived(clock.running === colour);
  const left = $derived(running ? clock.left(colour, now()) : clock.left(colour));
  const low = $derived(left < lowTimeOf(clock.control));
  const warning = $derived(low && running);

  $effect(() => {
    if (warning) playSound('lowTime');
  });
</script>

<ClockFace label={t('clock.of', { colour, unknown: false })} {left} {running} {low} />
<span class="visually-hidden" role="alert">{warning ? t('clock.low') : ''}</span>
