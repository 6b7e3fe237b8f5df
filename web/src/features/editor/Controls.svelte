<!-- Whose pieces are at hand, who is to move, and the rules. -->
<script lang="ts">
  import { COLOURS } from '../../core/types';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import { capitalised } from '../../lib/words';
  import type { EditorController } from './controller.svelte';

  const { controller, onhouserules }: { controller: EditorController; onhouserules: () => void } = $props();
  const { core, table } = $derived(controller);

  const id = $props.id();
  const choices = COLOURS.map((value) => ({ value, label: capitalised(value) }));
  const presets = $derived(core.catalogue.presets);
  const { rules, mover } = $derived(table.draft);

  function chooseRules(select: HTMLSelectElement) {
    if (select.value !== '') return table.changeRules(select.value);
    select.value = rules;
    onhouserules();
  }
</script>

<div class="controls">
  <div class="side">
    <Segmented legend="Pieces" {choices} value={table.side} onchange={(side) => controller.reachInto(side)} />
  </div>
  <Segmented legend="To move" {choices} value={mover} onchange={(to) => table.change({ mover: to })} />
  <div class="rules">
    <label for={id}>Rules</label>
    <select {id} value={rules} onchange={(event) => chooseRules(event.currentTarget)}>
      {#each presets as name (name)}<option value={name}>{capitalised(name)}</option>{/each}
      {#if !presets.some((name) => name === rules)}<option value={rules}>Your own</option>{/if}
      <option value="">House rules…</option>
    </select>
  </div>
</div>

<style>
  .controls {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 12px;
    padding: 0 3px 3px;
  }
  /* A wide screen shows both supplies. */
  .side {
    display: none;
  }
  .rules {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 4px;
  }
  label {
    font-weight: 700;
  }
  select {
    padding: 0 6px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--page);
  }
  @media (orientation: portrait), (max-height: 520px) {
    .side {
      display: block;
    }
  }
  @media (orientation: portrait), (max-height: 700px) {
    .controls {
      gap: 6px;
      font-size: 0.9rem;
      line-height: 1;
    }
  }
</style>
