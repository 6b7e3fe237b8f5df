<!-- A row of radio buttons. -->
<script lang="ts" generics="T extends string | number">
  import type { Snippet } from 'svelte';

  interface Props {
    legend: string;
    choices: readonly { value: T; label: string }[];
    value: T;
    onchange: (value: T) => void;
    /** Said beside the legend. */
    note?: string;
    /** Shows a choice, in place of its label. */
    face?: Snippet<[T]>;
  }

  const { legend, choices, value, onchange, note, face }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>
    {legend}{#if note}<span class="soft">{note}</span>{/if}
  </legend>
  <div class={{ many: choices.length > 5 }} style:--half={Math.ceil(choices.length / 2)}>
    {#each choices as choice (choice.value)}
      <label>
        <input
          type="radio"
          {name}
          aria-label={face && choice.label}
          checked={choice.value === value}
          onchange={() => onchange(choice.value)}
        />
        {#if face}{@render face(choice.value)}{:else}<span>{choice.label}</span>{/if}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    justify-content: space-between;
    width: 100%;
    padding: 0 0 4px;
    font-weight: 700;
  }
  legend span {
    font-weight: 400;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--page);
    box-shadow: inset 0 0 0 1px var(--border);
  }
  label {
    position: relative;
    display: flex;
    flex: 1 1 0;
    align-items: center;
    justify-content: center;
    min-width: min-content;
    min-height: var(--target);
    padding: 2px 5px;
    border-radius: inherit;
    color: var(--text-soft);
    line-height: 1.1;
    text-align: center;
  }
  label span {
    min-width: calc(var(--target) - 10px);
  }
  /* Two even rows, where one would be too crowded for a finger. */
  @media (max-width: 480px) {
    .many label {
      flex-basis: calc(99% / var(--half));
    }
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  label:has(:checked) {
    background: var(--panel-hover);
    box-shadow: inset 0 0 0 1px var(--gold-deep);
    color: var(--text);
    font-weight: 700;
  }
</style>
