<script lang="ts">
  import { t } from '../messages/messages.svelte';
  import { installation } from './installation.svelte';

  const { unsaved }: { unsaved: boolean } = $props();
</script>

{#if installation.update !== 'none'}
  <div class="proposal">
    <p role="status">
      {t('offline.newVersion')}
      {#if unsaved}{t('offline.unsaved')}{/if}
      {#if installation.update === 'held-by-other-tabs'}{t('offline.otherTabs')}{/if}
    </p>
    <button class="button" onclick={() => installation.applyUpdate()}>{t('offline.update')}</button>
  </div>
{/if}
