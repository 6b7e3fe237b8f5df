<script lang="ts">
  import Message from '../../lib/widgets/Message.svelte';
  import { capitalised, t } from '../../lib/messages/messages.svelte';
  import type { ScreenProps } from '../../model/app.svelte';
  import EditorTable from './EditorTable.svelte';
  import { openEditorLink } from '../../model/links/editor';

  const { app, parameters }: ScreenProps = $props();
  const opened = $derived(openEditorLink(app.core, parameters));
</script>

{#if opened.error === undefined}
  <EditorTable {app} first={opened.value} />
{:else}
  <Message title={t('common.badLink')} text="{capitalised(opened.error)}.">
    <a class="button primary" href="#editor">{t('editor.startEmpty')}</a>
  </Message>
{/if}
