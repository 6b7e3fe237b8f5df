<!-- Gives a sound to each building that lands, each claim, each capture and each refusal. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Controller } from './controller.svelte';
  import { playSound } from '../lib/sound/sounds';

  const { controller }: { controller: Controller } = $props();
  const { table } = $derived(controller);

  const listen = () => ({
    turnCount: table.turns.length,
    declaring: table.declaration !== null,
    captured: table.justCaptured,
    complaint: controller.complaint,
  });
  let before = untrack(listen);

  $effect(() => {
    const now = listen();
    untrack(() => {
      // A jump through a game, or a step back, is silent.
      const turn = now.turnCount === before.turnCount + 1 ? table.turns.at(-1) : undefined;
      if (!before.declaring && (turn || now.declaring)) playSound('place');
      if (now.captured !== before.captured && now.captured.length > 0) playSound('capture');
      else if (turn?.gained.length) playSound('claim');
      if (now.complaint && now.complaint !== before.complaint) playSound('refusal');
    });
    before = now;
  });
</script>
