<script lang="ts">
  import { installation } from './installation.svelte';
</script>

{#if installation.update !== 'none'}
  <div class="proposal">
    <p role="status">
      A new version is ready.
      {#if installation.update === 'held-by-other-tabs'}Close Cathedral’s other tabs first.{/if}
    </p>
    <button class="button" onclick={() => installation.applyUpdate()}>Update</button>
  </div>
{/if}
