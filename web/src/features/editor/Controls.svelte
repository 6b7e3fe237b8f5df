<!-- Whose pieces are at hand, who is to move, and the rules. -->
<script lang="ts">
  import { COLOURS, type Colour } from '../../core/types';
  import { presetName } from '../../model/ruleWords';
  import { t } from '../../lib/messages/messages.svelte';
  import Crest from '../../board/Crest.svelte';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import type { EditorController } from './controller.svelte';

  const { controller, onhouserules }: { controller: EditorController; onhouserules: () => void } = $props();
  const { core, table } = $derived(controller);

  const id = $props.id();
  const choices = $derived(COLOURS.map((value) => ({ value, label: t('common.colour', { colour: value }) })));
  const presets = $derived(core.catalogue.presets);
  const { rules, mover } = $derived(table.draft);

  function chooseRules(select: HTMLSelectElement) {
    if (select.value !== '') return table.changeRules(select.value);
    select.value = rules;
    onhouserules();
  }
</script>

{#snippet face(colour: Colour)}
  <span class="face"><Crest {colour} /><span>{t('common.colour', { colour })}</span></span>
{/snippet}

<div class="controls">
  <div class="side">
    <Segmented
      legend={t('editor.pieces')}
      {face}
      {choices}
      value={table.side}
      onchange={(side) => controller.reachInto(side)}
    />
  </div>
  <Segmented
    legend={t('editor.toMove')}
    {face}
    {choices}
    value={mover}
    onchange={(to) => table.change({ mover: to })}
  />
  <div class="rules">
    <label for={id}>{t('editor.rules')}</label>
    <select {id} value={rules} onchange={(event) => chooseRules(event.currentTarget)}>
      {#each presets as name (name)}<option value={name}>{presetName(name)}</option>{/each}
      {#if !presets.some((name) => name === rules)}<option value={rules}>{t('editor.ownRules')}</option>{/if}
      <option value="">{t('editor.houseRules')}</option>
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
  .face {
    display: flex;
    gap: 4px;
    align-items: center;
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
  /* Three controls leave room for a crest, but not for its name too. */
  @media (max-width: 560px), (max-height: 520px) {
    .face {
      font-size: 1.4rem;
    }
    .face span {
      display: none;
    }
  }
</style>
