<script lang="ts">
  import Dialog from '../../lib/widgets/Dialog.svelte';
  import { t } from '../../lib/messages/messages.svelte';

  interface Props {
    /** The name of who resigns, unless it is the reader. */
    loser?: string;
    onresign: () => void;
    onclose: () => void;
  }

  const { loser, onresign, onclose }: Props = $props();

  function resign() {
    onresign();
    onclose();
  }
</script>

<Dialog title={t('match.resignTitle')} {onclose}>
  <p>{loser ? t('match.resigns', { name: loser }) : t('match.youResign')}</p>
  {#snippet actions()}
    <button class="button" onclick={resign}>{t('match.resign')}</button>
    <button class="button primary" onclick={onclose}>{t('match.playOn')}</button>
  {/snippet}
</Dialog>
