<script lang="ts">
  import { onMount } from 'svelte';
  import { linkTo, router } from '../../lib/router/router.svelte';
  import { toOpener } from '../../lib/router/wayBack';
  import type { Scene } from '../../board/scene';
  import { clamp } from '../../lib/cells';
  import type { Binding } from '../../table/input/keyboard';
  import { keepAddress } from '../../lib/router/address.svelte';
  import ShareDialog from '../../table/dialogs/ShareDialog.svelte';
  import { VERSION } from '../../model/links/parameters';
  import { buildAction, turnAction, type Action } from '../../table/actions';
  import Status from '../../table/Status.svelte';
  import TableScreen from '../../table/TableScreen.svelte';
  import { headlineOf, remarkOf } from './commentary';
  import Findings from './Findings.svelte';
  import { isError } from './grades';
  import type { Review } from './review.svelte';

  interface Props {
    review: Review;
    /** To the whole match. */
    link: string;
    result: string;
    /** Saves the match as SGF, and returns the file’s name. */
    onsave: () => string;
    /** The round is about to be opened with that link. */
    onanalyse: (link: string) => void;
  }

  const { review, link, result, onsave, onanalyse }: Props = $props();
  const { controller, view, move, round, at } = $derived(review);
  const { table } = $derived(controller);
  let sharing = $state(false);

  /** Each search is a Worker with memory of its own. */
  const MAX_SEARCHES = 4;
  const resume = () => void review.survey.start(clamp(navigator.hardwareConcurrency || 1, 1, MAX_SEARCHES));

  onMount(() => {
    const mounted = review;
    resume();
    return () => mounted.stop();
  });

  keepAddress(() => `${link}&round=${review.rounds.indexOf(round) + 1}&at=${at}`);

  const browsing = $derived(view.name === 'played' || view.name === 'better');
  const erred = $derived(move?.judgement !== undefined && isError(move.judgement));

  const marks = $derived.by((): Partial<Scene> => {
    if (!browsing) return {};
    const other = view.name === 'better' ? move?.step.outcome.built : erred ? move?.judgement?.best : undefined;
    return { suggestion: other?.cells, cursor: undefined };
  });

  const analysisLink = $derived.by(() => {
    const { rules, text } = round.start.key;
    const moves = round.steps.map(({ outcome }) => outcome.turn).join(' ');
    return linkTo('analysis', { v: VERSION, rules, from: text, moves, at, lead: round.darkLead });
  });

  function analyse() {
    onanalyse(analysisLink);
    router.go(analysisLink);
  }

  const actions = $derived.by((): Action[] => {
    const better: Action = {
      label: 'Best',
      icon: 'hint',
      enabled: move?.judgement !== undefined && move.judgement.grade !== 'best',
      pressed: view.name === 'better',
      run: () => (view.name === 'better' ? review.goTo(at) : review.showBetter()),
    };
    const again: Action = { label: 'Try again', icon: 'retry', thenBoard: true, run: () => review.tryAgain() };
    const leave: Action = { label: 'Review', icon: 'graph', thenBoard: true, run: () => review.goTo(at) };
    const ahead = review.nextTurningPoint;
    const onward: Action = { label: 'Next mistake', icon: 'forward', run: () => review.goToNextTurningPoint() };

    if (view.name === 'trying') return [leave, better, turnAction(controller), buildAction(controller)];
    if (view.judgement && !isError(view.judgement))
      return [leave, better, again, { ...onward, enabled: !!ahead, primary: true, thenBoard: true }];
    if (!browsing) return [leave, better, { ...again, primary: true }];
    return [
      { label: 'Back', icon: 'back', enabled: !!review.neighbour(-1), run: () => review.step(-1) },
      { label: 'Next', icon: 'next', enabled: !!review.neighbour(1), run: () => review.step(1) },
      better,
      { label: 'Analyse', icon: 'search', run: analyse },
      { label: 'Share', icon: 'link', run: () => (sharing = true) },
      move ? { ...again, primary: true } : { ...onward, label: 'Mistakes', enabled: !!ahead, primary: true },
    ];
  });

  // While "Why?" is open or a move is being tried, the arrows are needed on the board.
  const bindings = $derived.by((): Binding[] => [
    ...(browsing && !controller.why.isOpen
      ? [
          {
            keys: ['arrowleft', 'arrowright'],
            label: 'Left, Right',
            does: 'Step through the moves',
            run: ({ key }: { key: string }) => review.step(key === 'ArrowRight' ? 1 : -1),
          },
        ]
      : []),
    { keys: ['m'], label: 'M', does: 'Go to the next mistake', run: () => review.goToNextTurningPoint() },
    { keys: ['t'], label: 'T', does: 'Try the move again', run: () => review.tryAgain() },
    { keys: ['h'], label: 'H', does: 'Show the best move', run: () => review.showBetter() },
  ]);

  const mover = $derived(move?.step.outcome.mover);
</script>

<div class={['frame', { trying: view.name === 'trying' }]}>
  <TableScreen
    {controller}
    title="Review"
    subtitle={result}
    back={toOpener()}
    home={mover}
    supplies={view.name === 'trying' && mover ? [mover] : []}
    {marks}
    {actions}
    {bindings}
  >
    {#snippet words({ touch })}
      <Status
        headline={headlineOf(review)}
        crest={mover}
        advice={remarkOf(review, touch)}
        complaint={controller.complaint}
        label="Findings"
      >
        <Findings {review} onresume={resume} />
      </Status>
    {/snippet}
  </TableScreen>
</div>

{#if sharing}
  <ShareDialog
    links={[
      { label: 'The whole game', link },
      { label: 'This position', link: analysisLink },
    ]}
    scene={{ pieces: table.shown.pieces, territory: table.shown.territory, lastBuilt: table.turns.at(-1)?.built }}
    name="cathedral-move-{at}"
    {onsave}
    onclose={() => (sharing = false)}
  />
{/if}

<style>
  /* On a tablet the board would leave no room for the graph. A try gives some of that room to the supply. */
  @media (min-width: 600px) {
    .frame {
      --words-height: 290px;
    }
    .trying {
      --words-height: 125px;
    }
  }
</style>
