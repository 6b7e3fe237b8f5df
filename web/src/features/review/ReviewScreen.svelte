<script lang="ts">
  import { untrack } from 'svelte';
  import type { ScreenProps } from '../../model/app.svelte';
  import { opponentOf, sure } from '../../core/core';
  import type { Match } from '../../core/types';
  import { routeOf } from '../../lib/router/router.svelte';
  import { analysisLink, openAnalysisLink } from '../../model/links/analysis';
  import { saveRecord } from '../../model/records/saving';
  import Page from '../../lib/widgets/Page.svelte';
  import { capitalised } from '../../lib/words';
  import { detailsOfLink, gameOfLink, reviewLink } from '../../model/links/review';
  import { Review } from './review.svelte';
  import ReviewTable from './ReviewTable.svelte';
  import { positionAt, replay } from '../../model/rounds';

  const { app, parameters }: ScreenProps = $props();

  const LOSSES = { resigned: 'resigned', time: 'lost on time', forfeit: 'forfeited' };

  function resultOf({ phase, result, rounds }: Match): string {
    if (!result) return phase === 'round-over' ? `After round ${rounds.length}` : 'Unfinished';
    if (result.ending !== 'score') return `${capitalised(opponentOf(result.winner))} ${LOSSES[result.ending]}`;
    return result.winner ? `${capitalised(result.winner)} won by ${result.margin}` : 'Drawn';
  }

  function open() {
    const { value: game, error } = gameOfLink(parameters);
    if (!game) return { error };
    const rounds = replay(app.core, game);
    if (!rounds.value) return { error: rounds.error };
    const match = sure(app.core.bridge.viewMatch(game));
    // Whatever result it claims, as anyone can write one into a file.
    if (rounds.value.some((round) => app.seats.gameAt(positionAt(round, round.steps.length))))
      return { error: 'you are still playing it online' };
    const review = new Review(app.core, app.analyst, rounds.value, game.computer && opponentOf(game.computer));
    review.goTo(Math.trunc(Number(parameters.get('at'))) || 0, rounds.value[Number(parameters.get('round')) - 1]);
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
    return { table: { review, link, result: resultOf(match), onsave, onanalyse } };
  }

  const { table, error } = untrack(open);
</script>

{#if table}
  <ReviewTable {...table} />
{:else}
  <Page title="Review"><p role="alert">This game can’t be reviewed: {error}.</p></Page>
{/if}

<style>
  p {
    padding-top: 20dvh;
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
