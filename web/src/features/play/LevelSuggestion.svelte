<script lang="ts">
  import { levelName, type Core } from '../../core/core';
  import { RUN_LENGTH, type LevelAdvice } from '../../model/games/results';

  const { core, advice, onaccept }: { core: Core; advice: LevelAdvice; onaccept: (level: number) => void } = $props();
</script>

<div class="proposal">
  <p>
    {#if advice.direction === 'up'}
      {RUN_LENGTH} wins in a row. Ready for the {levelName(core, advice.level)}?
    {:else}
      {RUN_LENGTH} losses in a row. The {levelName(core, advice.level)} may give you a closer game.
    {/if}
  </p>
  <button class="button" onclick={() => onaccept(advice.level)}>Play level {advice.level}</button>
</div>
