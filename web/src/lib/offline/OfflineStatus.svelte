<script lang="ts">
  import { t } from '../messages/messages.svelte';
  import Rich from '../messages/Rich.svelte';
  import { isWebKit } from '../storage/persistence.svelte';
  import Icon from '../widgets/Icon.svelte';
  import { installation } from './installation.svelte';
</script>

{#snippet link(words: string)}<a href="#games?show=export">{words}</a>{/snippet}

<div class="offline">
  <div>
    <strong>{t('offline.title')}</strong>
    <p class="soft" role="status">{t(`offline.${installation.offline}`)}</p>
    {#if installation.offline === 'ready' && !installation.installed && !installation.canInstall}
      <p class="soft">{t('offline.howToInstall')}</p>
    {/if}
    {#if isWebKit() && !installation.installed}
      <p class="soft"><Rich key="offline.exportFirst" tags={{ link }} /></p>
    {/if}
  </div>
  {#if installation.canInstall}
    <button class="button" onclick={() => installation.install()}>
      <Icon name="download" />{t('offline.install')}
    </button>
  {/if}
</div>

<style>
  .offline {
    display: flex;
    gap: 16px;
    align-items: center;
    justify-content: space-between;
    padding-top: 12px;
    border-top: 1px solid var(--border);
  }
  p {
    font-size: 1rem;
    line-height: 1.15;
  }
  a {
    color: var(--gold);
  }
  p + p {
    margin-top: 4px;
  }
</style>
