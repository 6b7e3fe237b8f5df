<!-- A link for another device: to scan, copy or share. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import Rich from '../../../lib/messages/Rich.svelte';
  import CopyButton from '../../../lib/widgets/CopyButton.svelte';
  import type { Info } from '../net/protocol';
  import { addressesForOthers } from '../net/server';
  import OpeningAdvice from '../OpeningAdvice.svelte';

  interface Props {
    info: Info;
    /** A `#…` hash. */
    link: string;
  }

  const { info, link }: Props = $props();

  const addresses = $derived(addressesForOthers(info, location.href));
  let chosen = $state(0);
  const url = $derived(new URL(link, addresses[chosen] ?? location.origin + location.pathname).href);
  let field: HTMLInputElement;
  let report = $state('');

  function share() {
    navigator.share({ title: 'Cathedral', url }).catch((error: unknown) => {
      if (!(error instanceof DOMException && error.name === 'AbortError')) report = t('online.link.unshared');
    });
  }
</script>

<div class="card">
  {#if addresses.length === 0}
    <div class="local" role="note">
      <p><Rich key="online.local.link" /></p>
      <OpeningAdvice {info} />
    </div>
  {:else}
    <div class="code">
      {#await import('./QrCode.svelte') then { default: QrCode }}
        <QrCode text={url} label={t('online.link.code')} />
      {:catch}
        <p class="soft">{t('online.link.noCode')}</p>
      {/await}
    </div>
  {/if}
  <div class="link">
    <input aria-label={t('online.link')} readonly value={url} onfocus={() => field.select()} bind:this={field} />
    <CopyButton field={() => field} label={t('online.link.copy')} onreport={(text: string) => (report = text)} />
    {#if addresses.length > 0 && 'share' in navigator}<button class="button" onclick={share}>
        {t('common.share')}
      </button>{/if}
  </div>
  {#if addresses.length > 1}
    <label class="soft">
      {t('online.link.address')}
      <select bind:value={chosen}>
        {#each addresses as address, index (index)}<option value={index}>{new URL(address).host}</option>{/each}
      </select>
    </label>
  {/if}
  <p class="report soft" role="status">{report}</p>
</div>

<style>
  .card,
  .local {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .code {
    display: grid;
    align-items: center;
    width: clamp(11rem, 28dvh, 15rem);
    aspect-ratio: 1;
    margin: 0 auto 6px;
    text-align: center;
  }
  .local {
    padding: 12px;
    border: 1px solid var(--bad);
    border-radius: var(--radius);
    font-size: 1rem;
  }
  .local :global(b) {
    color: var(--bad);
  }
  .link,
  label {
    display: flex;
    gap: 6px;
    justify-content: space-between;
  }
  label {
    align-items: center;
    font-size: 1rem;
  }
  input,
  select {
    min-width: 0;
    min-height: 44px;
    padding: 8px 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--page);
    color: var(--text);
    font-size: 1rem;
    text-overflow: ellipsis;
  }
  input {
    flex: 1;
  }
  .report {
    min-height: 1.2em;
    margin-block: -4px -8px;
    font-size: 0.95rem;
  }
</style>
