<!-- Shown after each round and after the match. -->
<script lang="ts">
  import LeftOver from '../../summary/LeftOver.svelte';
  import ScoreTable from '../../summary/ScoreTable.svelte';
  import type { Action } from '../../table/actions';
  import Dialog from '../../ui/Dialog.svelte';
  import { outcomeOf, reasonOf } from './narration';
  import NextRound from './NextRound.svelte';
  import Offer from './Offer.svelte';
  import type { OnlineGame } from './onlineGame.svelte';

  interface Props {
    game: OnlineGame;
    /** The ways on from here. */
    onward: Action[];
    onclose: () => void;
  }

  const { game, onward, onclose }: Props = $props();
  const { story, trouble, live } = $derived(game.session);
</script>

<Dialog title={outcomeOf(game)} {onclose}>
  <p>{reasonOf(game)}</p>
  {#if game.lingering}<NextRound {game} />{:else if story.offer}<Offer {game} />{/if}
  {#if story.ending?.reason !== 'cancelled'}
    <ScoreTable {game} />
    <LeftOver {game} />
  {/if}
  <!-- The page's own notices are behind the dialog, where a screen reader doesn't go. -->
  {#if trouble || !live}<p role="alert">{trouble ?? 'The connection is lost. Reconnecting…'}</p>{/if}
  {#snippet actions()}
    <button class="button" onclick={onclose}>See board</button>
    {#each onward as { label, primary, enabled, run }, index (index)}
      <button class={['button', { primary }]} disabled={enabled === false} onclick={run}>{label}</button>
    {/each}
  {/snippet}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
  [role='alert'] {
    color: var(--bad);
  }
</style>
