<!-- The way in for a phone. It is small for latecomers, beside the standings. -->
<script lang="ts">
  import { t } from '../../../../lib/messages/messages.svelte';
  import type { Info } from '../../net/protocol';
  import OpeningAdvice from '../../OpeningAdvice.svelte';

  interface Props {
    info: Info;
    /** Null if no other device can reach the server. */
    url: string | null;
    small?: boolean;
  }

  const { info, url, small = false }: Props = $props();
</script>

{#if url}
  <section class={['join', { small }]}>
    <h2>{t('tournament.projector.scan')}</h2>
    <div class="code">
      {#await import('../../invite/QrCode.svelte') then { default: QrCode }}
        <QrCode text={url} label={t('online.link.code')} />
      {:catch}
        <p class="soft">{t('online.link.noCode')}</p>
      {/await}
    </div>
    {#if !small}<p class="address soft">{url}</p>{/if}
  </section>
{:else if !small}
  <section class="local surface">
    <h2>{t('online.local.server')}</h2>
    <OpeningAdvice {info} />
  </section>
{/if}

<style>
  .join {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--unit);
    min-height: 0;
    text-align: center;
  }
  h2 {
    font-size: calc(3.4 * var(--unit));
  }
  .code {
    container-type: size;
  }
  .code :global(svg) {
    width: 100cqmin;
    margin: auto;
  }
  .address {
    font-size: calc(2.6 * var(--unit));
    overflow-wrap: anywhere;
  }
  .small {
    flex: none;
    grid-template: calc(20 * var(--unit)) / minmax(0, 1fr) calc(20 * var(--unit));
    gap: calc(2 * var(--unit));
    align-items: center;
    text-align: right;
  }
  .small h2 {
    font-size: calc(2.6 * var(--unit));
  }
  .small .code {
    height: 100%;
  }
  .local {
    display: grid;
    gap: 10px;
    place-self: center;
    max-width: 36rem;
    padding: 2.5%;
  }
</style>
