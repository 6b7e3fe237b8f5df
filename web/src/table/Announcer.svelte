<!-- Tells a screen reader of each move and of what the hand is doing. -->
<script lang="ts">
  import { threatsOf } from './why/coach';
  import { t } from '../lib/messages/messages.svelte';
  import type { Controller } from './controller.svelte';
  import { describeFocus, describePosition, describeThreats, describeTurn } from './speech';

  const { controller, coach }: { controller: Controller; coach: boolean } = $props();

  /** Enough that a quick reply doesn't replace a move before it is read. */
  const TURNS_KEPT = 3;
  const recent = $derived([...controller.table.turns.entries()].slice(-TURNS_KEPT));
  let summary = $state.raw({ text: '' });

  export function summarise() {
    const { shown, spokenMover } = controller.table;
    summary = { text: describePosition({ ...shown, toMove: spokenMover }) };
  }
</script>

<div class="visually-hidden">
  <div role="log" aria-label={t('speech.latest')} aria-live="polite">
    {#each recent as [index, outcome] (`${index} ${outcome.turn}`)}<p>{describeTurn(outcome)}</p>{/each}
  </div>
  <p aria-live="polite" aria-atomic="true">{describeFocus(controller)}</p>
  <p aria-live="polite" aria-atomic="true">{coach ? describeThreats(threatsOf(controller)) : ''}</p>
  <div aria-live="polite">
    {#key summary}<p>{summary.text}</p>{/key}
  </div>
</div>
