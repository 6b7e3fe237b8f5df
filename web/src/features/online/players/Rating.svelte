<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import type { Player } from '../net/protocol';

  const { player }: { player: Player } = $props();
</script>

{Math.round(player.rating)}{#if player.provisional}<span
    role="img"
    aria-label={t('player.provisional')}
    title={t('player.provisional')}
  >
    ?
  </span>{/if}
