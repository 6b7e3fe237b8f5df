<!-- How to open a server that only this computer can reach to other devices. -->
<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import type { Info } from './net/protocol';

  const { info }: { info: Info } = $props();

  const WSL_CONFIG = '[wsl2]\nnetworkingMode=mirrored';
</script>

<div>
  {#if info.wsl_nat}
    <p>{t('online.local.wsl')}</p>
    <code>{WSL_CONFIG}</code>
    <p class="soft">{t('online.local.wslRestart')}</p>
  {:else}
    <p>{t('online.local.host')}</p>
    <!-- Not a message: a command -->
    <code>scripts/play --host 0.0.0.0</code>
    <p class="soft">{t('online.local.sameFlag')}</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    font-size: 1rem;
    line-height: 1.2;
  }
  code {
    padding: 8px 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--page);
    color: var(--text);
    font-size: 0.8rem;
    white-space: pre-wrap;
    user-select: all;
  }
</style>
