<!-- Shown after each round and after the match. -->
<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import type { GameController } from './controller.svelte';
  import { resultOf, storyOf } from '../../table/match/narration';
  import LevelSuggestion from './LevelSuggestion.svelte';
  import type { LevelAdvice } from '../../model/games/results';
  import Dialog from '../../lib/widgets/Dialog.svelte';
  import LeftOver from '../../table/match/LeftOver.svelte';
  import ScoreTable from '../../table/match/ScoreTable.svelte';

  interface Props {
    controller: GameController;
    /** The link to its review. */
    review: string;
    advice: LevelAdvice | null;
    onrematch: (level?: number) => void;
    onleave: () => void;
    onclose: () => void;
  }

  const { controller, review, advice, onrematch, onleave, onclose }: Props = $props();
  const { core, game } = $derived(controller);
  const { phase, rounds } = $derived(game.match);

  function startNextRound() {
    game.startNextRound();
    onclose();
  }
</script>

<Dialog title={resultOf(game)} {onclose}>
  <p>{storyOf(game)}</p>
  <ScoreTable {game} />
  <LeftOver {game} />
  {#if phase === 'match-over' && advice}
    <LevelSuggestion {core} {advice} onaccept={onrematch} />
  {/if}
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('play.seeBoard')}</button>
    {#if game.saved.rounds.flat().length > 0}
      <a class="button" href={review}>{t('games.review')}</a>
    {/if}
    {#if phase === 'match-over'}
      <button class="button" onclick={onleave}>{t('play.menu')}</button>
      <button class="button primary" onclick={() => onrematch()}>{t('play.rematch')}</button>
    {:else}
      <button class="button primary" onclick={startNextRound}>
        {t('play.startRound', { round: rounds.length + 1 })}
      </button>
    {/if}
  {/snippet}
</Dialog>
