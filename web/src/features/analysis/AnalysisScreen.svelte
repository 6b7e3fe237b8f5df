<script lang="ts">
  import { capitalised, t } from '../../lib/messages/messages.svelte';
  import Message from '../../lib/widgets/Message.svelte';
  import type { ScreenProps } from '../../model/app.svelte';
  import AnalysisTable from './AnalysisTable.svelte';
  import { analysisLink, openAnalysisLink } from '../../model/links/analysis';

  const { app, parameters }: ScreenProps = $props();
  const opened = $derived(openAnalysisLink(app.core, parameters));
</script>

{#if opened.error === undefined}
  <AnalysisTable {app} notes={opened.notes} />
{:else}
  <Message title={t('common.badLink')} text="{capitalised(opened.error)}.">
    {#if opened.notes?.tree.length}
      <a class="button primary" href={analysisLink(app.core, opened.notes)}>{t('analysis.openReadable')}</a>
    {:else}
      <a class="button primary" href="#analysis">{t('analysis.startNew')}</a>
    {/if}
  </Message>
{/if}
