<script lang="ts">
  import { endedEarly } from '../../core/result';
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { Colour } from '../../core/types';
  import { t } from '../../lib/messages/messages.svelte';
  import { levelInWords } from '../../model/games/words';
  import HintPanel from '../../table/hint/HintPanel.svelte';
  import type { Binding } from '../../table/input/keyboard';
  import { buildAction, turnAction, type Action } from '../../table/actions';
  import { reasonInWords } from '../../table/why/reasons';
  import Status from '../../table/Status.svelte';
  import TableScreen from '../../table/TableScreen.svelte';
  import ClockBadge from './ClockBadge.svelte';
  import type { GameController } from './controller.svelte';
  import { earlierPoints } from '../../table/match/matchView';
  import MoveList from '../../table/match/MoveList.svelte';
  import { adviceOf, headlineOf, titleOf } from './narration';
  import { skipNotice, standingOf } from '../../table/match/narration';
  import ResignDialog from '../../table/match/ResignDialog.svelte';

  interface Props {
    /** The screen is made anew for each controller. */
    controller: GameController;
    /** The dialog for the end of a round. */
    summary: Snippet<[close: () => void]>;
  }

  const { controller, summary }: Props = $props();
  const { core, game, hand, hint } = $derived(controller);

  /** Time to see the last building land before the summary covers it. */
  const SUMMARY_DELAY_MS = 700;

  let dialog = $state<'resign' | 'summary' | null>(null);
  const closeDialog = () => (dialog = null);
  const phase = $derived(game.match.phase);

  onMount(() => {
    game.resume();
    // By the time this screen goes, the prop may already hold the next game.
    const mounted = controller;
    return () => {
      mounted.game.pause();
      mounted.stop();
    };
  });

  $effect(() => {
    if (hint.status !== 'off') untrack(() => game.noteHint());
  });

  // Someone who picks up a building is playing again. The cathedral comes to hand by itself.
  $effect(() => {
    if (hand.kind && hand.kind !== 'cathedral') untrack(() => game.clock?.start());
  });

  function togglePause() {
    if (game.clock?.isPaused) return game.clock.start();
    controller.putBack();
    game.pause();
  }

  /** Nobody is charged for time in which the board can't be seen. */
  function onvisibilitychange() {
    if (document.hidden && game.clock?.running) togglePause();
  }

  $effect(() => {
    if (phase === 'playing') return;
    const timer = setTimeout(() => (dialog = 'summary'), endedEarly(game.match) ? 0 : SUMMARY_DELAY_MS);
    return () => clearTimeout(timer);
  });

  /** The one thing that moves the game on. */
  const next = $derived.by((): Action => {
    const main = { primary: true, thenBoard: true };
    if (!game.mover) return { label: t('common.result'), icon: 'list', primary: true, run: () => (dialog = 'summary') };
    if (game.engineFailure) return { ...main, label: t('common.tryAgain'), icon: 'turn', run: () => game.resume() };
    if (game.canBuildOut && !hand.kind)
      return { ...main, label: t('play.buildOut'), icon: 'forward', run: () => game.buildOut() };
    return buildAction(controller);
  });

  const nudging = $derived(!hint.revealed && (hint.status === 'searching' || hint.status === 'done'));

  /** A match on the clock has this in place of hints. */
  const pause: Action | null = $derived(
    game.clock && {
      label: t(game.clock.isPaused ? 'play.resume' : 'play.pause'),
      icon: game.clock.isPaused ? 'play' : 'pause',
      enabled: game.clock.charged !== null,
      thenBoard: true,
      run: togglePause,
    },
  );

  const actions: Action[] = $derived([
    { label: t('common.resign'), icon: 'resign', enabled: game.resigner !== null, run: () => (dialog = 'resign') },
    { label: t('play.undo'), icon: 'undo', enabled: game.canUndo, thenBoard: true, run: () => game.undo() },
    pause ?? {
      label: t(nudging ? 'hint.reveal' : 'common.hint'),
      icon: 'hint',
      enabled: game.canPlace,
      pressed: nudging ? undefined : hint.status !== 'off',
      thenBoard: true,
      run: () => controller.askHint(),
    },
    turnAction(controller),
    next,
  ]);

  const bindings: Binding[] = $derived([
    game.clock
      ? { keys: ['p'], label: 'P', does: t('play.pauseKey'), run: togglePause }
      : { keys: ['h'], label: 'H', does: t('hint.key'), run: () => void controller.askHint() },
    { keys: ['u'], label: 'U', does: t('play.undo'), run: () => game.undo() },
    { keys: ['b'], label: 'B', does: t('play.buildOutKey'), run: () => game.buildOut() },
  ]);

  function player(colour: Colour) {
    const { computer, level } = game.saved;
    return {
      name: computer ? undefined : game.nameOf(colour),
      role: computer === colour ? levelInWords(core, level) : computer ? game.roleOf(colour) : '',
      earlier: earlierPoints(game.match, colour),
    };
  }
</script>

<svelte:document {onvisibilitychange} />
<svelte:window onpagehide={() => game.pause()} />

<TableScreen
  {controller}
  title={titleOf(game)}
  subtitle={standingOf(game)}
  home={game.you}
  marks={controller.hintMarks}
  skipNotice={(skipped) => skipNotice(game, skipped)}
  {actions}
  {bindings}
  {player}
>
  {#snippet badge(colour)}
    {#if game.clock}<ClockBadge clock={game.clock} {colour} />{/if}
  {/snippet}
  {#snippet words({ focusBoard })}
    <Status
      headline={headlineOf(game)}
      crest={game.mover}
      advice={adviceOf(controller)}
      complaint={controller.complaint}
      label={t(hint.status === 'off' ? 'play.moves' : 'play.engineView')}
      whole={hint.status !== 'off'}
    >
      {#if hint.status === 'off'}
        <MoveList {game} />
      {:else}
        <HintPanel
          {hint}
          nudge={controller.hintNudge &&
            game.mover &&
            reasonInWords(controller.hintNudge, { mover: game.mover, you: game.mover })}
          onchoose={(candidate) => {
            controller.tryCandidate(candidate);
            focusBoard();
          }}
        />
      {/if}
    </Status>
  {/snippet}
</TableScreen>

{#if dialog === 'resign'}
  <ResignDialog
    loser={game.you || !game.resigner ? undefined : game.nameOf(game.resigner)}
    onresign={() => game.resign()}
    onclose={closeDialog}
  />
{:else if dialog === 'summary'}
  {@render summary(closeDialog)}
{/if}
