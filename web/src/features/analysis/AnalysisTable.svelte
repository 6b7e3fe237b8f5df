<script lang="ts">
  import { untrack } from 'svelte';
  import type { App } from '../../model/app.svelte';
  import { routeOf, router } from '../../lib/router/router.svelte';
  import { toOpener } from '../../lib/router/wayBack';
  import { editorLinkTo } from '../../model/links/editor';
  import { sure } from '../../core/core';
  import { analysisSgf, saveSgf } from '../../model/records/saving';
  import { Sitting } from '../../model/work/savedWork';
  import KeepWork from '../../table/study/KeepWork.svelte';
  import InPlay from '../../table/study/InPlay.svelte';
  import { keepAddress } from '../../lib/router/address.svelte';
  import ShareDialog from '../../table/dialogs/ShareDialog.svelte';
  import TextDialog from '../../lib/widgets/TextDialog.svelte';
  import { buildAction, turnAction, type Action } from '../../table/actions';
  import MoreDialog from '../../table/dialogs/MoreDialog.svelte';
  import { forecastOf, sceneOf } from '../../table/sceneOf';
  import Status from '../../table/Status.svelte';
  import TableScreen from '../../table/TableScreen.svelte';
  import { briefly, capitalised } from '../../lib/words';
  import { analysisBindings, isBrowsing } from './bindings';
  import EnginePanel from './EnginePanel.svelte';
  import { analysisLink, notesFrom, openAnalysisLink, type Notes } from '../../model/links/analysis';
  import MoveLine from './MoveLine.svelte';
  import { writeMoves } from '../../model/variations/moveText';
  import { captionOf, headlineOf } from '../../table/study/narration';
  import { adviceOf } from './narration';
  import { LiveAnalysis } from './liveAnalysis.svelte';
  import PlayOnDialog from '../../table/study/PlayOnDialog.svelte';
  import { Study } from './study.svelte';
  import { suppliesBeside } from '../../table/study/supplies';
  import { entriesOf } from '../../model/variations/tree';

  /** They must stay the same. */
  const { app, notes }: { app: App; notes: Notes } = $props();

  const study = untrack(() => new Study(app.core, notes));
  const liveAnalysis = untrack(() => new LiveAnalysis(app, notes));
  const { controller, table } = study;
  const { hint } = liveAnalysis;

  let dialog = $state<'more' | 'share' | 'play' | 'moves' | null>(null);
  const onclose = () => (dialog = null);

  const position = $derived(study.position);
  const tree = $derived(study.tree);
  const line = $derived(entriesOf(tree));
  const last = $derived(table.turns.at(-1));
  const settings = $derived({ lead: liveAnalysis.lead, engine: liveAnalysis.on });
  const link = $derived(analysisLink(app.core, { start: study.start, tree, path: study.path, ...settings }));

  const playedIn = $derived(app.seats.gameAt(position));

  const sitting = untrack(() => new Sitting(app.work, link, app.sources.find(link)));

  keepAddress(() => link);

  $effect(() => {
    const watched = position;
    if (liveAnalysis.on && !playedIn) return untrack(() => liveAnalysis.watch(watched));
  });

  const advised = $derived(
    hint.analysis && !table.declaration
      ? { suggestion: (hint.step ?? hint.shown)?.cells, forecast: forecastOf(hint.analysis, position) }
      : {},
  );

  const back = $derived<Action>({
    label: 'Back',
    icon: 'back',
    enabled: study.path.length > 0 || table.declaration !== null,
    thenBoard: true,
    run: () => study.back(),
  });
  const more: Action = { label: 'More', icon: 'list', run: () => (dialog = 'more') };

  const actions = $derived.by((): Action[] => {
    if (controller.hand.kind || table.declaration) {
      const putBack = { enabled: !table.declaration, thenBoard: true, run: () => controller.putBack() };
      return [
        more,
        back,
        { label: 'Put back', icon: 'close', ...putBack },
        turnAction(controller),
        buildAction(controller),
      ];
    }
    const onward = { enabled: study.hasNext, thenBoard: true };
    return [
      more,
      { ...back, label: 'Start', icon: 'first', run: () => study.goTo([]) },
      back,
      { ...onward, label: 'Next', icon: 'next', run: () => study.forward() },
      { ...onward, label: 'End', icon: 'last', run: () => study.toEnd() },
      { label: 'Share', icon: 'link', run: () => (dialog = 'share') },
    ];
  });

  function save(): string {
    const { source, origin } = sitting;
    const now = { start: study.start, tree, lead: liveAnalysis.lead };
    const opened = openAnalysisLink(app.core, routeOf(origin).parameters).notes?.tree ?? [];
    const { value, error } = analysisSgf(app.core, now, source && { ...source, opened });
    if (error) app.storage.tell(`Only the moves were saved, as the record that they came from is damaged: ${error}.`);
    return saveSgf([value ?? sure(analysisSgf(app.core, now, null))], 'cathedral-analysis');
  }

  const choices: Action[] = $derived([
    { label: 'Make this the main line', icon: 'upload', enabled: study.inVariation, run: () => study.promote() },
    { label: 'Delete from this move on', icon: 'bin', enabled: !!last, run: () => study.deleteFromHere() },
    { label: 'Bring back the removed moves', icon: 'undo', enabled: study.canRestore, run: () => study.restore() },
    { label: 'Play on from here', icon: 'play', enabled: position.toMove !== null, run: () => (dialog = 'play') },
    { label: 'Edit this position', icon: 'edit', run: () => router.go(editorLinkTo(app.core, position)) },
    { label: 'Copy or paste the moves', icon: 'list', run: () => (dialog = 'moves') },
    { label: 'Save as SGF', icon: 'download', run: save },
  ]);
</script>

<div class="frame">
  <TableScreen
    {controller}
    title="Analysis"
    subtitle="{capitalised(position.key.rules.replace(/,.*/, ', changed'))} rules"
    back={toOpener()}
    marks={isBrowsing(study) ? { ...advised, cursor: undefined } : advised}
    bindings={analysisBindings(study, liveAnalysis)}
    {...suppliesBeside(table.mover ?? 'dark')}
    {actions}
  >
    {#snippet words({ touch, focusBoard })}
      <div class="notes">
        {#if playedIn}
          <InPlay game={playedIn} />
        {:else}
          <EnginePanel {study} {liveAnalysis} onplayed={focusBoard} />
        {/if}
        <Status
          headline={headlineOf(position)}
          crest={table.mover}
          advice={adviceOf(study, touch, hint.analysis !== null)}
          complaint={controller.complaint}
          label="Moves"
        >
          <MoveLine {line} {study} {liveAnalysis} onoptions={() => (dialog = 'more')} />
          {#if line.length === 0}<p class="soft">Moves appear here. Go back and play another to branch.</p>{/if}
        </Status>
      </div>
    {/snippet}
  </TableScreen>
</div>

<KeepWork {sitting} {link} empty={line.length === 0} what="analysis" />

{#if dialog === 'more'}
  <MoreDialog title={last ? `Move ${study.path.length}: ${briefly(last.built)}` : 'The start'} {choices} {onclose} />
{:else if dialog === 'play'}
  <PlayOnDialog {app} {position} {onclose} />
{:else if dialog === 'moves'}
  <TextDialog
    title="Moves"
    help="Each move is the squares that it covers. A variation goes in brackets, after the move that it replaces."
    text={writeMoves(line)}
    copyLabel="Copy the moves"
    acceptLabel="Use the moves"
    onaccept={(text) => study.paste(text)}
    {onclose}
  />
{:else if dialog === 'share'}
  <ShareDialog
    links={[
      ...(line.length > 0 ? [{ label: 'This analysis', link }] : []),
      { label: 'This position', link: analysisLink(app.core, { ...notesFrom(position), ...settings }) },
    ]}
    scene={{ ...sceneOf(controller, { ghost: false, cursor: false, coach: false }), ...advised }}
    name="cathedral-position"
    caption={captionOf(position)}
    onsave={save}
    {onclose}
  />
{/if}

<style>
  .frame {
    --words-height: 142px;
  }
  .notes {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 3px;
    height: 100%;
  }
  /* The moves need the room more than a headline does. */
  .notes :global(h2) {
    float: left;
    margin-right: 0.5em;
    font-size: 0.95rem;
  }
  .notes :global(.advice) {
    min-height: 1.15em;
    margin-top: 0;
    font-size: 0.95rem;
    line-height: 1.15;
  }
  p {
    font-size: 0.9rem;
  }
</style>
