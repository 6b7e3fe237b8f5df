<!-- Shown after each round and after the match. -->
<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import { router } from '../../lib/router/router.svelte';
  import Dialog from '../../lib/widgets/Dialog.svelte';
  import type { App } from '../../model/app.svelte';
  import { rematchOf } from '../../model/games/savedGame';
  import LeftOver from '../../table/match/LeftOver.svelte';
  import { resultOf, storyOf } from '../../table/match/narration';
  import ScoreTable from '../../table/match/ScoreTable.svelte';
  import type { Game } from './game.svelte';
  import RatingNews from './RatingNews.svelte';
  import TermsOffer from './TermsOffer.svelte';

  interface Props {
    app: App;
    game: Game;
    /** The link to its review. */
    review: string;
    onclose: () => void;
  }

  const { app, game, review, onclose }: Props = $props();
  const { phase, rounds } = $derived(game.match);
  const { saved } = $derived(game);

  const step = $derived(app.rating.stepOf(String(saved.id)));
  /** Another level, if this match has just taken the rating there. */
  const suggested = $derived(
    step && step === app.rating.history.at(-1) && app.suitableLevel !== saved.level ? app.suitableLevel : null,
  );
  const follows = $derived(app.settings.level === null);

  const rematch = (level = saved.level) => app.startGame({ ...rematchOf(app.core, saved), level });

  function changeLevel(level: number) {
    if (!follows) app.changeSettings({ level });
    rematch(level);
  }

  function startNextRound() {
    game.startNextRound();
    onclose();
  }
</script>

{#snippet again(primary: boolean)}
  <button class={['button', { primary }]} onclick={() => rematch()}>{t('play.rematch')}</button>
{/snippet}

{#snippet onward(level: number, primary: boolean)}
  <button class={['button', { primary }]} onclick={() => changeLevel(level)}>{t('play.playLevel', { level })}</button>
{/snippet}

<Dialog title={resultOf(game)} aside {onclose}>
  <p>{storyOf(game)}</p>
  {#if phase === 'match-over'}
    {#if saved.computer}
      <RatingNews {saved} {step}>
        {#if suggested !== null && follows}
          {@render again(false)}
        {:else if suggested !== null}
          {@render onward(suggested, false)}
        {/if}
      </RatingNews>
    {/if}
    <TermsOffer {app} {game} />
  {/if}
  <ScoreTable {game} />
  <LeftOver {game} />
  {#snippet actions()}
    {#if phase === 'match-over'}
      <button class="button" onclick={() => router.go('#menu')}>{t('common.menu')}</button>
    {/if}
    {#if saved.rounds.flat().length > 0}
      <a class="button" href={review}>{t('games.review')}</a>
    {/if}
    {#if phase !== 'match-over'}
      <button class="button primary" onclick={startNextRound}>
        {t('play.startRound', { round: rounds.length + 1 })}
      </button>
    {:else if suggested !== null && follows}
      {@render onward(suggested, true)}
    {:else}
      {@render again(true)}
    {/if}
  {/snippet}
</Dialog>
