<!-- Some notation, to be copied out or pasted over. -->
<script lang="ts">
  import Dialog from './Dialog.svelte';
  import { capitalised } from '../messages/messages.svelte';
  import CopyButton from './CopyButton.svelte';

  interface Props {
    title: string;
    help: string;
    text: string;
    /** As in "Copy the moves" and "Use the moves". */
    copyLabel: string;
    acceptLabel: string;
    /** Returns the reason if the text is refused. */
    onaccept: (text: string) => string | null;
    onclose: () => void;
  }

  const { title, help, text, copyLabel, acceptLabel, onaccept, onclose }: Props = $props();

  let draft = $derived(text);
  let field = $state<HTMLTextAreaElement>();
  let report = $state({ text: '', bad: false });

  function accept() {
    const error = draft === text ? null : onaccept(draft.trim());
    if (error) report = { text: `${capitalised(error)}.`, bad: true };
    else onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p class="soft">{help}</p>
  <textarea aria-label={title} rows="5" spellcheck="false" autocapitalize="off" bind:value={draft} bind:this={field}
  ></textarea>
  <p class={{ bad: report.bad }} role="status">{report.text}</p>
  {#snippet actions()}
    <CopyButton
      field={() => field}
      label={copyLabel}
      onreport={(message) => (report = { text: message, bad: false })}
    />
    <button class="button primary" onclick={accept}>{acceptLabel}</button>
  {/snippet}
</Dialog>

<style>
  textarea {
    padding: 8px 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--page);
    font-size: 1rem;
    resize: vertical;
  }
  p {
    min-height: 1.3em;
    overflow-wrap: anywhere;
  }
  .bad {
    color: var(--bad);
  }
</style>
