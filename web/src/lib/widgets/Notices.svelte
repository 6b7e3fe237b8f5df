<script lang="ts">
  import Icon from './Icon.svelte';
  import { t } from '../messages/messages.svelte';

  const { notices, ondismiss }: { notices: string[]; ondismiss: (notice: string) => void } = $props();
</script>

<div class="notices">
  {#each notices as notice (notice)}
    <div class="notice" role="alert">
      <p>{notice}</p>
      <button class="button quiet" aria-label={t('common.dismiss')} onclick={() => ondismiss(notice)}>
        <Icon name="close" />
      </button>
    </div>
  {/each}
</div>

<style>
  .notices {
    position: fixed;
    inset: 8px 8px auto;
    z-index: 3;
    display: grid;
    gap: 6px;
    justify-content: center;
    pointer-events: none;
  }
  .notice {
    display: flex;
    align-items: center;
    max-width: 40rem;
    padding: 8px 0 8px 14px;
    border: 1px solid var(--bad);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: 0 6px 24px var(--drop-shadow);
    pointer-events: auto;
  }
</style>
