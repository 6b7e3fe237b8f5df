<script lang="ts">
  import { untrack } from 'svelte';
  import type { ScreenProps } from '../../model/app.svelte';
  import { opponentOf, sure } from '../../core/core';
  import type { Match } from '../../core/types';
  import { routeOf } from '../../lib/router/router.svelte';
  import { analysisLink, openAnalysisLink } from '../../model/links/analysis';
  import { saveRecord } from '../../model/records/saving';
  import Page from '../../lib/widgets/Page.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import { detailsOfLink, gameOfLink, reviewLink } from '../../model/links/review';
  import { KeptReviews } from './kept';
  import { Review } from './review.svelte';
  import ReviewTable from './ReviewTable.svelte';
  import { positionAt, replay, subjectOf } from '../../model/rounds';

  const { app, parameters }: ScreenProps = $props();

  function resultOf({ phase, result, rounds }: Match): string {
    if (!result)
      return phase === 'round-over' ? t('review.afterRound', { number: rounds.length }) : t('review.unfinished');
    if (result.ending === 'agreed') return t('match.agreed');
    if (result.ending !== 'score')
      return t('review.endedEarly', { loser: opponentOf(result.winner), ending: result.ending });
    return result.winner ? t('review.won', { colour: result.winner, by: result.margin }) : t('review.drawn');
  }

  function open() {
    const { value: game, error } = gameOfLink(parameters);
    if (!game) return { error };
    const rounds = replay(app.core, game);
    if (!rounds.value) return { error: rounds.error };
    const match = sure(app.core.bridge.viewMatch(game));
    // Whatever result it claims, as anyone can write one into a file.
    if (rounds.value.some((round) => app.seats.gameAt(positionAt(round, round.steps.length))))
      return { error: t('review.stillPlaying') };
    const { core, analyst, storage } = app;
    const you = game.computer && opponentOf(game.computer);
    const review = new Review({ core, analyst, kept: new KeptReviews(storage) }, rounds.value, you);
    if (parameters.has('at') || parameters.has('round'))
      review.goTo(
        Math.trunc(Number(parameters.get('at'))) || 0,
        rounds.value[Number(parameters.get('round')) - 1] ?? rounds.value[0],
      );
    const details = detailsOfLink(parameters);
    const link = reviewLink(game, details);
    const sgf = app.sources.find(link)?.sgf ?? sure(app.core.bridge.writeMatch(game, details));
    const onsave = () => saveRecord(sgf, details);
    const onanalyse = (analysis: string) => {
      const { notes } = openAnalysisLink(app.core, routeOf(analysis).parameters);
      // The review leaves out a round without moves.
      const played = game.rounds.flatMap((turns, index) => (turns.length > 0 ? [index] : []));
      const round = played[review.rounds.indexOf(review.round)] ?? 0;
      if (notes) app.sources.note(analysisLink(app.core, notes), { sgf, round });
    };
    return { table: { review, link, onsave, onanalyse }, match, game };
  }

  const { table, match, game, error } = untrack(open);

  $effect(() => {
    if (!game) return;
    for (const { round, number, step, judgement } of table.review.allMoves) {
      if (!judgement) continue;
      untrack(() => app.blunders.offer(game, subjectOf(round, positionAt(round, number - 1)), step.outcome, judgement));
    }
  });
</script>

{#if table}
  <ReviewTable {...table} result={resultOf(match)} />
{:else}
  <Page title={t('review.title')}><p role="alert">{t('review.refused', { error })}</p></Page>
{/if}

<style>
  p {
    padding-top: 20dvh;
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
