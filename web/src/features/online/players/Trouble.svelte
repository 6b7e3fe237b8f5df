<!-- Why a request failed. It is in the page beforehand, so that a screen reader says it when it comes. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<p class={{ 'visually-hidden': !text }} role="alert">{text}</p>

<style>
  p {
    color: var(--bad);
    overflow-wrap: anywhere;
  }
</style>
