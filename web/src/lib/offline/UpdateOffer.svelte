<script lang="ts">
  import { installation } from './installation.svelte';

  const { unsaved }: { unsaved: boolean } = $props();
</script>

{#if installation.update !== 'none'}
  <div class="proposal">
    <p role="status">
      A new version is ready.
      {#if unsaved}Some of My games are not saved, so export them first.{/if}
      {#if installation.update === 'held-by-other-tabs'}Close Cathedral’s other tabs first.{/if}
    </p>
    <button class="button" onclick={() => installation.applyUpdate()}>Update</button>
  </div>
{/if}
