<!-- The recovery code, to write down or copy. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import CopyButton from '../../../lib/widgets/CopyButton.svelte';

  /** The children are more buttons. */
  const { code, children }: { code: string; children?: Snippet } = $props();

  let field: HTMLTextAreaElement;
  let report = $state('');
</script>

<div class="code">
  <textarea
    aria-label={t('player.recovery')}
    readonly
    rows="2"
    value={code}
    onfocus={() => field.select()}
    bind:this={field}></textarea>
  <CopyButton field={() => field} label={t('player.code.copy')} onreport={(text: string) => (report = text)} />
  {@render children?.()}
  <p class="soft" role="status">{report}</p>
</div>

<style>
  .code {
    display: flex;
    flex-wrap: wrap;
    column-gap: 6px;
  }
  .code > :global(.button) {
    flex: auto;
    margin-top: 6px;
  }
  textarea {
    width: 100%;
    align-content: center;
    min-height: var(--target);
    padding: 4px 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--page);
    font-family: ui-monospace, monospace;
    font-size: clamp(0.8rem, 4.2vw, 1.1rem);
    text-align: center;
    resize: none;
    field-sizing: content;
  }
  p {
    width: 100%;
    font-size: 0.95rem;
  }
</style>
