<!-- Shown after each round and after the match. It repeats the news and the notices, which it covers. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import { COLOURS } from '../../../core/types';
  import LeftOver from '../../../table/match/LeftOver.svelte';
  import ScoreTable from '../../../table/match/ScoreTable.svelte';
  import type { Action } from '../../../table/actions';
  import Dialog from '../../../lib/widgets/Dialog.svelte';
  import type { Announcements } from './announcements.svelte';
  import { outcomeOf, reasonOf } from './narration';
  import NextRound from './NextRound.svelte';
  import Offer from './Offer.svelte';
  import type { OnlineGame } from './onlineGame.svelte';
  import Players from './Players.svelte';

  interface Props {
    game: OnlineGame;
    announcements: Announcements;
    /** The ways on from here. */
    onward: Action[];
    onclose: () => void;
  }

  const { game, announcements, onward, onclose }: Props = $props();
  const { story, trouble, live } = $derived(game.session);
</script>

<Dialog title={outcomeOf(game)} aside {onclose}>
  <div>
    <p>{reasonOf(game)}</p>
    <div class="news" aria-live="polite">
      {#each COLOURS.filter((colour) => colour !== game.you) as colour (colour)}
        {#if announcements.lines[colour]}<p>
            {t('online.said', { name: game.nameOf(colour), phrase: announcements.lines[colour].text })}
          </p>{/if}
      {/each}
      {#if announcements.lines.latest}<p>{announcements.lines.latest.text}</p>{/if}
    </div>
  </div>
  {#if story.offer}<Offer session={game.session} />{/if}
  {#if game.lingering}<NextRound {game} />{/if}
  {#if story.ending}<Players session={game.session} />{/if}
  {#if story.ending?.reason !== 'cancelled' && story.ending?.reason !== 'forfeit'}
    <ScoreTable {game} />
    <LeftOver {game} />
  {/if}
  {#if trouble || !live}<p role="alert">{trouble ?? t('online.connection.lost')}</p>{/if}
  {#snippet actions()}
    {#each onward as { label, primary, enabled, run }, index (index)}
      <button class={['button', { primary }]} disabled={enabled === false} onclick={run}>{label}</button>
    {/each}
  {/snippet}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
  .news {
    color: var(--mark-hint);
    font-weight: 700;
  }
  [role='alert'] {
    color: var(--bad);
  }
</style>
