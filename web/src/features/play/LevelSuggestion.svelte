<script lang="ts">
  import { levelName, type Core } from '../../core/core';
  import { t } from '../../lib/messages/messages.svelte';
  import { RUN_LENGTH, type LevelAdvice } from '../../model/games/results';

  const { core, advice, onaccept }: { core: Core; advice: LevelAdvice; onaccept: (level: number) => void } = $props();
</script>

<div class="proposal">
  <p>
    {t(`play.advice.${advice.direction}`, { count: RUN_LENGTH, name: levelName(core, advice.level) ?? '' })}
  </p>
  <button class="button" onclick={() => onaccept(advice.level)}>{t('play.playLevel', { level: advice.level })}</button>
</div>
