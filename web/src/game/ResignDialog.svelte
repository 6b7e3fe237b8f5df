<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import { capitalised } from '../ui/words';
  import type { Game } from './game.svelte';

  const { game, onclose }: { game: Game; onclose: () => void } = $props();

  const loser = $derived(game.saved.computer || !game.resigner ? 'You' : capitalised(game.resigner));

  function resign() {
    game.resign();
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
