<!-- The link for watchers or, given the secret, the one that carries the seat. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import Rich from '../../../lib/messages/Rich.svelte';
  import { onlineLink } from '../../../model/links/online';
  import Dialog from '../../../lib/widgets/Dialog.svelte';
  import type { Info } from '../net/protocol';
  import LinkCard from './LinkCard.svelte';

  interface Props {
    info: Info;
    game: string;
    secret?: string;
    onclose: () => void;
  }

  const { info, game, secret, onclose }: Props = $props();
</script>

<Dialog title={t(secret ? 'online.moveSeat' : 'online.watchers')} {onclose}>
  <p><Rich key={secret ? 'online.moveSeat.text' : 'online.watchers.text'} /></p>
  <LinkCard {info} link={onlineLink(game, secret)} />
  {#snippet actions()}
    <button class="button primary" onclick={onclose}>{t('common.done')}</button>
  {/snippet}
</Dialog>
