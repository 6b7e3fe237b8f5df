<!-- Copies what a text field holds, and says whether it could. -->
<script lang="ts">
  interface Props {
    field: () => HTMLInputElement | HTMLTextAreaElement | null | undefined;
    /** What is copied, as in "the link". */
    what: string;
    onreport: (message: string) => void;
  }

  const { field, what, onreport }: Props = $props();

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
    onreport(
      (await copied(source)) ? `Copied ${what}.` : 'This browser won’t copy it. It is selected for you to copy.',
    );
  }
</script>

<button class="button" aria-label="Copy {what}" onclick={copy}>Copy</button>
