<!-- Copies what a text field holds, and says whether it could. -->
<script lang="ts">
  import { t } from '../messages/messages.svelte';

  interface Props {
    field: () => HTMLInputElement | HTMLTextAreaElement | null | undefined;
    /** For a screen reader, as in "Copy the link". */
    label: string;
    onreport: (message: string) => void;
  }

  const { field, label, onreport }: Props = $props();

  async function copied(source: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(source.value);
      return true;
    } catch {
      // A page that came over plain HTTP has no `navigator.clipboard`.
      source.focus();
      source.select();
      return document.execCommand('copy');
    }
  }

  async function copy() {
    const source = field();
    if (!source) return;
    onreport(t((await copied(source)) ? 'common.copied' : 'common.notCopied'));
  }
</script>

<button class="button" aria-label={label} onclick={copy}>{t('common.copy')}</button>
