<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import { MAX_NAME_LENGTH } from './net/protocol';

  const { name, onchange }: { name: string; onchange: (name: string) => void } = $props();
</script>

<label>
  <strong>{t('online.yourName')}</strong>
  <input
    value={name}
    maxlength={MAX_NAME_LENGTH}
    placeholder={t('online.anonymous')}
    autocomplete="nickname"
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
