<!-- The link for watchers or, given the secret, the one that carries the seat. -->
<script lang="ts">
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

<Dialog title={secret ? 'Move to another device' : 'Invite watchers'} {onclose}>
  {#if secret}
    <p>Open this link there. <strong>Keep it to yourself:</strong> whoever has it can play as you.</p>
  {:else}
    <p>Anybody with this link can watch. They can’t take a seat.</p>
  {/if}
  <LinkCard {info} link={onlineLink(game, secret)} what={secret ? 'the link to your seat' : 'the link for watchers'} />
  {#snippet actions()}
    <button class="button primary" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>
