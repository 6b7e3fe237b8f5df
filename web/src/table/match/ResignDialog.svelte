<script lang="ts">
  import Dialog from '../../lib/widgets/Dialog.svelte';

  const { loser, onresign, onclose }: { loser: string; onresign: () => void; onclose: () => void } = $props();

  function resign() {
    onresign();
    onclose();
  }
</script>

<Dialog title="Resign?" {onclose}>
  <p>{loser} will lose the whole match, whatever the score.</p>
  {#snippet actions()}
    <button class="button" onclick={resign}>Resign the match</button>
    <button class="button primary" onclick={onclose}>Play on</button>
  {/snippet}
</Dialog>
