<script lang="ts">
  interface Props {
    label: string;
    meaning: string;
    checked: boolean;
    disabled?: boolean;
    onchange: (checked: boolean) => void;
  }

  const { label, meaning, checked, disabled = false, onchange }: Props = $props();
  const id = $props.id();
</script>

<label>
  <span>
    <strong id="{id}-label">{label}</strong>
    <span id="{id}-meaning" class="soft">{meaning}</span>
  </span>
  <input
    type="checkbox"
    role="switch"
    aria-labelledby="{id}-label"
    aria-describedby="{id}-meaning"
    {checked}
    {disabled}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
</label>

<style>
  label {
    display: flex;
    gap: 16px;
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
    cursor: pointer;
  }
  .soft {
    display: block;
    font-size: 1rem;
    line-height: 1.15;
  }
  input {
    display: flex;
    flex: none;
    width: 46px;
    height: 28px;
    margin: 0;
    padding: 4px;
    border: 1px solid var(--text-soft);
    border-radius: 14px;
    background: var(--page);
    appearance: none;
    cursor: inherit;
  }
  input::before {
    content: '';
    border: 9px solid var(--text-soft);
    border-radius: 50%;
    transition: translate 0.15s;
  }
  input:checked {
    border-color: var(--gold-deep);
    background: var(--brass);
  }
  input:checked::before {
    border-color: var(--on-brass);
    translate: 18px;
  }
  input:disabled {
    opacity: 0.5;
    cursor: default;
  }
</style>
