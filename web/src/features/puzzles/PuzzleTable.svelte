<!-- One puzzle, on the board. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { linkTo, router } from '../../lib/router/router.svelte';
  import type { Core } from '../../core/core';
  import { cellsOf } from '../../lib/cells';
  import type { Binding } from '../../table/input/keyboard';
  import { VERSION } from '../../model/links/parameters';
  import { playSound } from '../../lib/sound/sounds';
  import type { Kept } from '../../lib/storage/kept.svelte';
  import { buildAction, turnAction, type Action } from '../../table/actions';
  import Status from '../../table/Status.svelte';
  import TableScreen from '../../table/TableScreen.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import { Attempt } from './attempt.svelte';
  import { type Puzzle, type Selection } from './collection';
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
  }

  const { core, puzzle, selection, progress }: Props = $props();

  const opened = today();
  const day = $derived(today());
  const credited = $derived(dayCredited(puzzle, opened, day));
  const isDaily = $derived(credited !== null);
  const dailyTitle = $derived(t(credited === day ? 'puzzle.daily' : 'puzzle.yesterday'));
  let news = $state('');

  function onsolved() {
    const before = progress.value.marks[puzzle.id];
    progress.update((latest) => withSolved(credited === null ? latest : withDailySolved(latest, credited), puzzle));
    const flawless = !before && progress.value.marks[puzzle.id] === 'flawless';
    const streak = isDaily ? t('puzzle.dailyStreak', { count: streakOn(progress.value, day) }) : '';
    news = `${flawless ? t('puzzle.firstGo') : ''} ${streak}`.trim();
  }

  function onslip() {
    progress.update((latest) => withSlip(latest, puzzle));
  }

  const attempt = untrack(() => new Attempt(core, puzzle, { onslip, onsolved }));
  const { controller, player, start } = attempt;
  const { table } = controller;

  onMount(() => () => attempt.stop());

  $effect(() => {
    if (attempt.phase === 'wrong') playSound('refusal');
    else if (attempt.phase === 'solved') playSound('success');
  });

  function goOn() {
    const next = nextPuzzle(progress.value, selection, puzzle);
    router.go(next ? linkToPuzzle(next, selection) : OVERVIEW_LINK);
  }

  function analyse() {
    const moves = table.turns.map(({ turn }) => turn).join(' ');
    router.go(linkTo('analysis', { v: VERSION, rules: start.key.rules, from: start.key.text, moves }));
  }

  const actions = $derived.by((): Action[] => {
    const retry = { icon: 'retry', thenBoard: true, run: () => attempt.retry() } as const;
    if (attempt.isOver) {
      return [
        { ...retry, label: t('puzzle.playAgain') },
        { label: t('puzzle.analyse'), icon: 'search', run: analyse },
        { label: t('puzzle.next'), icon: 'next', primary: true, run: goOn },
      ];
    }
    const help = { enabled: attempt.takesHelp, thenBoard: true };
    return [
      { label: t('puzzle.skip'), icon: 'forward', run: goOn },
      { ...help, label: t('puzzle.solution'), icon: 'eye', run: () => attempt.showSolution() },
      { ...help, label: t('common.hint'), icon: 'hint', run: () => attempt.hint() },
      turnAction(controller),
      attempt.phase === 'wrong' ? { ...retry, label: t('common.tryAgain'), primary: true } : buildAction(controller),
    ];
  });

  const bindings: Binding[] = $derived([
    { keys: ['h'], label: 'H', does: t('puzzle.hintKey'), run: () => attempt.hint() },
    { keys: ['u'], label: 'U', does: t('common.tryAgain'), run: () => attempt.retry() },
    { keys: ['v'], label: 'V', does: t('puzzle.solutionKey'), run: () => attempt.showSolution() },
    { keys: ['p'], label: 'P', does: t('puzzle.nextKey'), run: goOn },
  ]);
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
    {actions}
    {bindings}
  >
    {#snippet words()}
      <Status
        headline={headlineOf(attempt)}
        crest={player}
        advice={adviceOf(attempt)}
        complaint={controller.complaint}
        label={t('puzzle.notes')}
      >
        <Notes {attempt} {news} />
      </Status>
    {/snippet}
  </TableScreen>
</div>

<style>
  .puzzle {
    --words-height: 96px;
  }
</style>
