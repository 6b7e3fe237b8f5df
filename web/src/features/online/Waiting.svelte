<script lang="ts">
  const { title }: { title: string } = $props();
</script>

<svelte:head><title>{title} · Cathedral</title></svelte:head>

<p class="soft" role="status">Connecting…</p>

<style>
  p {
    padding-top: 40dvh;
    text-align: center;
    /* Most connections are made before it would show. */
    animation: appear 0.3s 0.4s backwards;
  }
</style>
