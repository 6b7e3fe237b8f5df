<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    placeholder: string;
    autocomplete: 'nickname' | 'off';
    onchange: (name: string) => void;
    /** Its label. */
    children: Snippet;
  }

  const { name, placeholder, autocomplete, onchange, children }: Props = $props();

  /** The server's limit, which also leaves a name room beside the board. */
  const MAX_LENGTH = 24;
</script>

<label>
  <strong>{@render children()}</strong>
  <input
    value={name}
    maxlength={MAX_LENGTH}
    {placeholder}
    {autocomplete}
    spellcheck="false"
    dir="auto"
    oninput={(event) => onchange(event.currentTarget.value)}
  />
</label>

<style>
  label {
    display: grid;
    gap: 4px;
  }
  input {
    min-width: 0;
    min-height: 44px;
    padding: 0 12px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--page);
  }
  ::placeholder {
    color: var(--text-soft);
    opacity: 0.8;
  }
</style>
