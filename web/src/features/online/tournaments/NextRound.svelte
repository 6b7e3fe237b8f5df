<!-- Counts a break down. -->
<script lang="ts">
  import { now } from '../../../lib/now';
  import Countdown from '../play/Countdown.svelte';

  const { round, at }: { round: number; at: number } = $props();

  const seconds = $derived(Math.max(0, Math.ceil((at - now()) / 1000)));
  const left = $derived(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`);
</script>

<Countdown key="tournament.nextRound" given={{ round, left }} />
