<!-- A side's colour and emblem, to stand beside its name. -->
<script lang="ts">
  import Emblem from './Emblem.svelte';
  import type { Colour } from '../core/types';

  const { colour }: { colour: Colour } = $props();
</script>

<svg class="material-{colour}" viewBox="-10 -10 20 20" aria-hidden="true"><Emblem side={colour} size={7} /></svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: -0.15em;
    fill: var(--accent);
    stroke: var(--text);
    stroke-width: 1.2;
  }
</style>
