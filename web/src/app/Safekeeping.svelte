<!-- Asks the browser to keep the storage once it holds work, and warns before games that are only in memory go. -->
<script lang="ts">
  import { persistence } from '../lib/storage/persistence.svelte';
  import type { App } from '../model/app.svelte';

  const { app }: { app: App } = $props();

  $effect(() => {
    if (app.backup.holdsWork) void persistence.request();
  });

  function onbeforeunload(event: BeforeUnloadEvent) {
    const { library } = app;
    if (library.listed.some(({ game }) => library.unsaved.has(game.id))) event.preventDefault();
  }
</script>

<svelte:window {onbeforeunload} />
