<!-- Asks before a step that a slip of the finger should not take. -->
<script lang="ts">
  import { t } from '../../../../lib/messages/messages.svelte';
  import Dialog from '../../../../lib/widgets/Dialog.svelte';

  interface Props {
    title: string;
    text: string;
    action: string;
    onconfirm: () => void;
    onclose: () => void;
  }

  const { title, text, action, onconfirm, onclose }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{text}</p>
  {#snippet actions()}
    <button class="button" onclick={confirm}>{action}</button>
    <button class="button primary" onclick={onclose}>{t('tournament.keep')}</button>
  {/snippet}
</Dialog>
