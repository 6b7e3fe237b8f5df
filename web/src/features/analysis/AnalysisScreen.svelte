<script lang="ts">
  import Message from '../../lib/widgets/Message.svelte';
  import type { ScreenProps } from '../../model/app.svelte';
  import { capitalised } from '../../lib/words';
  import AnalysisTable from './AnalysisTable.svelte';
  import { analysisLink, openAnalysisLink } from '../../model/links/analysis';

  const { app, parameters }: ScreenProps = $props();
  const opened = $derived(openAnalysisLink(app.core, parameters));
</script>

{#if opened.error === undefined}
  <AnalysisTable {app} notes={opened.notes} />
{:else}
  <Message title="This link can’t be opened" text="{capitalised(opened.error)}.">
    {#if opened.notes?.tree.length}
      <a class="button primary" href={analysisLink(app.core, opened.notes)}>Open what can be read</a>
    {:else}
      <a class="button primary" href="#analysis">Start a new analysis</a>
    {/if}
  </Message>
{/if}
