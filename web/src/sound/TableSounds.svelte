<script lang="ts">
  import type { Controller } from '../table/controller.svelte';

  const { controller }: { controller: Controller } = $props();
  $effect(() => void controller);
</script>
