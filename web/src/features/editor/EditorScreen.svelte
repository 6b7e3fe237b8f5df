<script lang="ts">
  import Message from '../../lib/widgets/Message.svelte';
  import type { ScreenProps } from '../../model/app.svelte';
  import { capitalised } from '../../lib/words';
  import EditorTable from './EditorTable.svelte';
  import { openEditorLink } from '../../model/links/editor';

  const { app, parameters }: ScreenProps = $props();
  const opened = $derived(openEditorLink(app.core, parameters));
</script>

{#if opened.error === undefined}
  <EditorTable {app} first={opened.value} />
{:else}
  <Message title="This link can’t be opened" text="{capitalised(opened.error)}.">
    <a class="button primary" href="#editor">Start from an empty board</a>
  </Message>
{/if}
