<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';

  const { title }: { title: string } = $props();
</script>

<svelte:head><title>{title} · Cathedral</title></svelte:head>

<p class="soft" role="status">{t('online.connecting')}</p>

<style>
  p {
    padding-top: 40dvh;
    text-align: center;
    /* Most connections are made before it would show. */
    animation: appear 0.3s 0.4s backwards;
  }
</style>
