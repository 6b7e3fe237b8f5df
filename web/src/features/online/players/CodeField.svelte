<!-- A code to write down or copy. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import CopyButton from '../../../lib/widgets/CopyButton.svelte';

  const { code, label }: { code: string; label: string } = $props();

  let field: HTMLTextAreaElement;
  let report = $state('');
</script>

<div class="code">
  <textarea aria-label={label} readonly rows="2" value={code} onfocus={() => field.select()} bind:this={field}></textarea>
  <CopyButton field={() => field} label={t('player.code.copy')} onreport={(text: string) => (report = text)} />
  <p class="soft" role="status">{report}</p>
</div>

<style>
  .code {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 6px;
  }
  textarea {
    align-content: center;
    min-height: var(--target);
    padding: 4px 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--page);
    font-family: ui-monospace, monospace;
    font-size: 1rem;
    text-align: center;
    resize: none;
    field-sizing: content;
  }
  p {
    grid-column: 1 / -1;
    font-size: 0.95rem;
  }
</style>
