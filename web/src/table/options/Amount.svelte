<!-- A whole number in a range, which can be stepped or typed. -->
<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';

  interface Props {
    label: string;
    meaning: string;
    value: number;
    min?: number;
    max: number;
    onchange: (value: number) => void;
  }

  const { label, meaning, value, min = 0, max, onchange }: Props = $props();
  const id = $props.id();

  function change(wanted: number) {
    if (Number.isFinite(wanted)) onchange(Math.min(Math.max(Math.round(wanted), min), max));
  }
</script>

{#snippet step(sign: string, name: string, to: number)}
  <!-- A disabled button would drop the focus. -->
  <button class="button" aria-label={name} aria-disabled={to < min || to > max} onclick={() => change(to)}>
    {sign}
  </button>
{/snippet}

<div class="amount">
  <label for={id}>{label}</label>
  <p class="soft" id="{id}-meaning" aria-live="polite">{meaning}</p>
  <div class="stepper">
    {@render step('−', t('handicap.less', { what: label }), value - 1)}
    <input
      {id}
      type="number"
      inputmode="numeric"
      {min}
      {max}
      {value}
      aria-describedby="{id}-meaning"
      onfocus={(event) => event.currentTarget.select()}
      oninput={(event) => change(event.currentTarget.valueAsNumber)}
      onblur={(event) => (event.currentTarget.value = String(value))}
    />
    {@render step('+', t('handicap.more', { what: label }), value + 1)}
  </div>
</div>

<style>
  .amount {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr) auto;
    column-gap: 10px;
  }
  label {
    font-weight: 700;
    line-height: 1.15;
  }
  p {
    font-size: 0.95rem;
    line-height: 1.1;
  }
  /* At the top, so that the buttons stay under a finger when the words beside them wrap. */
  .stepper {
    display: flex;
    grid-area: 1 / 2 / 3;
    align-self: start;
  }
  @media (max-width: 360px) {
    label {
      align-self: center;
    }
    p {
      grid-column: 1 / 3;
      margin-top: 2px;
    }
    .stepper {
      grid-row: 1;
    }
  }
  .button {
    width: 44px;
    padding: 0;
    font-size: 1.4rem;
  }
  [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
  input {
    width: 44px;
    padding: 0;
    border: 0;
    background: none;
    font-size: 1.2rem;
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
