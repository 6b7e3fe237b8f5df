<!-- One puzzle, on the board. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { router } from '../../lib/router/router.svelte';
  import type { Core } from '../../core/core';
  import { cellsOf } from '../../lib/cells';
  import { playSound } from '../../lib/sound/sounds';
  import type { Kept } from '../../lib/storage/kept.svelte';
  import { PUZZLE_RATINGS } from '../../model/ratings/puzzles';
  import { signed, type Rating } from '../../model/ratings/rating';
  import Status from '../../table/Status.svelte';
  import TableScreen from '../../table/TableScreen.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import { Attempt } from './attempt.svelte';
  import { type Puzzle, type Selection } from './collection';
  import { actionsOf, bindingsOf } from './controls';
  import { dayCredited, today } from './daily';
  import { linkToPuzzle, OVERVIEW_LINK } from './links';
  import { adviceOf, headlineOf, kindOf, nameOf, threatenedIn } from './narration';
  import Notes from './Notes.svelte';
  import { nextPuzzle, streakOn, withDailySolved, withSlip, withSolved, type Progress } from './progress';

  interface Props {
    core: Core;
    /** The screen is made anew for each. */
    puzzle: Puzzle;
    selection: Selection;
    progress: Kept<Progress>;
    rating: Rating;
  }

  const { core, puzzle, selection, progress, rating }: Props = $props();

  const opened = today();
  const day = $derived(today());
  const credited = $derived(dayCredited(puzzle, opened, day));
  const isDaily = $derived(credited !== null);
  const dailyTitle = $derived(t(credited === day ? 'puzzle.daily' : 'puzzle.yesterday'));
  let news = $state('');
  let rated = $state('');

  /** Only the first go counts, whichever tab had it. */
  function rate(score: 0 | 1) {
    progress.refresh();
    if (progress.value.marks[puzzle.id]) return;
    rating.add({ id: puzzle.id, against: PUZZLE_RATINGS[puzzle.difficulty], score });
    const step = rating.stepOf(puzzle.id);
    if (step) rated = t('puzzle.newRating', { rating: step.rating, change: signed(step.change) });
  }

  function onsolved() {
    rate(1);
    const before = progress.value.marks[puzzle.id];
    progress.update((latest) => withSolved(credited === null ? latest : withDailySolved(latest, credited), puzzle));
    const flawless = !before && progress.value.marks[puzzle.id] === 'flawless';
    const streak = isDaily ? t('puzzle.dailyStreak', { count: streakOn(progress.value, day) }) : '';
    news = `${flawless ? t('puzzle.firstGo') : ''} ${streak}`.trim();
  }

  function onslip() {
    rate(0);
    progress.update((latest) => withSlip(latest, puzzle));
  }

  const attempt = untrack(() => new Attempt(core, puzzle, { onslip, onsolved }));
  const { controller, player } = attempt;
  const { table } = controller;

  onMount(() => () => attempt.stop());

  $effect(() => {
    if (attempt.phase === 'wrong') playSound('refusal');
    else if (attempt.phase === 'solved') playSound('success');
  });

  function goOn() {
    const next = nextPuzzle(progress.value, rating.value, selection, puzzle);
    router.go(next ? linkToPuzzle(next, selection) : OVERVIEW_LINK);
  }
</script>

<div class="puzzle">
  <TableScreen
    {controller}
    title={isDaily ? dailyTitle : nameOf(puzzle)}
    subtitle={isDaily ? kindOf(puzzle) : t(`puzzle.difficulty.${puzzle.difficulty}`)}
    back={{ label: t('puzzle.all'), href: OVERVIEW_LINK }}
    home={player}
    narrowSupplies={puzzle.theme === 'pack' ? [player] : undefined}
    player={(colour) => ({ role: colour === player ? t('play.you') : '' })}
    marks={{
      suggestion: attempt.phase === 'thinking' && attempt.hints > 1 ? cellsOf(attempt.best.move) : undefined,
      endangered: table.turns.length === 0 ? threatenedIn(attempt) : undefined,
    }}
    skipNotice={puzzle.theme === 'pack' ? () => '' : undefined}
    coaching={false}
    actions={actionsOf(attempt, goOn)}
    bindings={bindingsOf(attempt, goOn)}
  >
    {#snippet words()}
      <Status
        headline={headlineOf(attempt)}
        crest={player}
        advice={adviceOf(attempt)}
        complaint={controller.complaint}
        label={t('puzzle.notes')}
      >
        <Notes {attempt} news={`${attempt.phase === 'solved' ? news : ''} ${rated}`.trim()} />
      </Status>
    {/snippet}
  </TableScreen>
</div>

<style>
  .puzzle {
    --words-height: 96px;
  }
</style>
