<!-- Switches between what follows the played move and the better line. -->
<script lang="ts">
  import type { LineName } from '../../core/types';
  import { t } from '../../lib/messages/messages.svelte';
  import type { Review } from './review.svelte';

  const { review, shown }: { review: Review; shown: LineName } = $props();
  const erred = $derived(!!review.lines?.comparison);

  const LINES = ['played', 'better'] as const;

  /** The two ends are what a player wants to compare. */
  const show = (line: LineName) => review.showLine(line, review.canStep(1) ? 0 : Infinity);
</script>

<div class="lines">
  {#each LINES as line (line)}
    <button class={['button', line, { erred }]} aria-pressed={line === shown} onclick={() => show(line)}>
      {t(`review.line.${line}`, { erred })}
    </button>
  {/each}
</div>

<style>
  .lines {
    display: flex;
    gap: 4px;
  }
  .button {
    flex: 1;
    padding: 0 4px;
    background: none;
    font-size: 0.95rem;
    line-height: 1.1;
    outline-offset: -3px;
  }
  .played.erred {
    color: var(--bad);
  }
  .better {
    color: var(--mark-hint);
  }
  [aria-pressed='true'] {
    border: 2px solid;
    background: var(--panel-raised);
  }
</style>
