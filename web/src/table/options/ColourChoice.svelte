<script lang="ts">
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import type { Settings } from '../../model/settings';

  const { value, onchange }: { value: Settings['colour']; onchange: (colour: Settings['colour']) => void } = $props();

  const CHOICES = [
    { value: 'dark', label: 'Dark' },
    { value: 'light', label: 'Light' },
    { value: 'random', label: 'Either' },
  ] as const;
</script>

<Segmented legend="Your colour" note="Dark builds first in round 1" choices={CHOICES} {value} {onchange} />
