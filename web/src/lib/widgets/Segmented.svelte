<!-- A row of radio buttons. -->
<script lang="ts" generics="T extends string | number">
  interface Props {
    legend: string;
    choices: readonly { value: T; label: string }[];
    value: T;
    onchange: (value: T) => void;
    /** Said beside the legend. */
    note?: string;
  }

  const { legend, choices, value, onchange, note }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>
    {legend}{#if note}<span class="soft">{note}</span>{/if}
  </legend>
  <div>
    {#each choices as choice (choice.value)}
      <label>
        <input type="radio" {name} checked={choice.value === value} onchange={() => onchange(choice.value)} />
        {choice.label}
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
    padding: 3px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--page);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 0;
    place-items: center;
    min-height: 38px;
    border-radius: 7px;
    color: var(--text-soft);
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
