<script lang="ts">
  import { untrack } from 'svelte';
  import type { App } from '../../model/app.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import { routeOf, router } from '../../lib/router/router.svelte';
  import { toOpener } from '../../lib/router/wayBack';
  import { editorLinkTo } from '../../model/links/editor';
  import { sure } from '../../core/core';
  import { analysisSgf, saveSgf } from '../../model/records/saving';
  import { WorkSession } from '../../model/work/savedWork';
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
  import { briefly } from '../../lib/words';
  import { describeRules } from '../../model/ruleWords';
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

  controller.why.suggested = () => hint.shown && { position: study.position, candidate: hint.shown, you: null };

  let dialog = $state<'more' | 'share' | 'play' | 'moves' | null>(null);
  const onclose = () => (dialog = null);

  const position = $derived(study.position);
  const tree = $derived(study.tree);
  const line = $derived(entriesOf(tree));
  const last = $derived(table.turns.at(-1));
  const settings = $derived({ lead: liveAnalysis.lead, engine: liveAnalysis.on });
  const link = $derived(analysisLink(app.core, { start: study.start, tree, path: study.path, ...settings }));

  const playedIn = $derived(app.seats.gameAt(position));

  const session = untrack(() => new WorkSession(app.work, link, app.sources.find(link)));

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
    label: t('common.back'),
    icon: 'back',
    enabled: study.path.length > 0 || table.declaration !== null,
    thenBoard: true,
    run: () => study.back(),
  });
  const more = $derived<Action>({ label: t('common.more'), icon: 'list', run: () => (dialog = 'more') });

  const actions = $derived.by((): Action[] => {
    if (controller.hand.kind || table.declaration) {
      const putBack = { enabled: !table.declaration, thenBoard: true, run: () => controller.putBack() };
      return [
        more,
        back,
        { label: t('analysis.putBack'), icon: 'close', ...putBack },
        turnAction(controller),
        buildAction(controller),
      ];
    }
    const onward = { enabled: study.hasNext, thenBoard: true };
    return [
      more,
      { ...back, label: t('analysis.toStart'), icon: 'first', run: () => study.goTo([]) },
      back,
      { ...onward, label: t('study.next'), icon: 'next', run: () => study.forward() },
      { ...onward, label: t('study.end'), icon: 'last', run: () => study.toEnd() },
      { label: t('common.share'), icon: 'link', run: () => (dialog = 'share') },
    ];
  });

  function save(): string {
    const { source, origin } = session;
    const now = { start: study.start, tree, lead: liveAnalysis.lead };
    const opened = openAnalysisLink(app.core, routeOf(origin).parameters).notes?.tree ?? [];
    const { value, error } = analysisSgf(app.core, now, source && { ...source, opened });
    if (error) app.storage.tell(t('analysis.onlyMovesSaved', { error }));
    return saveSgf([value ?? sure(analysisSgf(app.core, now, null))], 'cathedral-analysis');
  }

  const choices: Action[] = $derived([
    { label: t('analysis.promote'), icon: 'upload', enabled: study.inVariation, run: () => study.promote() },
    { label: t('analysis.delete'), icon: 'bin', enabled: !!last, run: () => study.deleteFromHere() },
    { label: t('analysis.restore'), icon: 'undo', enabled: study.canRestore, run: () => study.restore() },
    { label: t('study.playOn'), icon: 'play', enabled: position.toMove !== null, run: () => (dialog = 'play') },
    { label: t('analysis.edit'), icon: 'edit', run: () => router.go(editorLinkTo(app.core, position)) },
    { label: t('analysis.copyMoves'), icon: 'list', run: () => (dialog = 'moves') },
    { label: t('analysis.save'), icon: 'download', run: save },
  ]);
</script>

<TableScreen
  {controller}
  title={t('analysis.title')}
  subtitle={describeRules(position.key.rules)}
  back={toOpener()}
  marks={isBrowsing(study) ? { ...advised, cursor: undefined } : advised}
  bindings={analysisBindings(study, liveAnalysis)}
  {...suppliesBeside(table.mover ?? 'dark')}
  {actions}
>
  {#snippet words({ focusBoard })}
    <div class="notes">
      {#if playedIn}
        <InPlay game={playedIn} />
      {:else}
        <EnginePanel {study} {liveAnalysis} onplayed={focusBoard} />
      {/if}
      <Status
        headline={headlineOf(position)}
        crest={table.mover}
        advice={adviceOf(study, hint.analysis !== null)}
        complaint={controller.complaint}
        label={t('analysis.moves')}
      >
        <MoveLine {line} {study} {liveAnalysis} onoptions={() => (dialog = 'more')} />
        {#if line.length === 0}<p class="soft">{t('analysis.noMoves')}</p>{/if}
      </Status>
    </div>
  {/snippet}
</TableScreen>

<KeepWork {session} {link} empty={line.length === 0} what="analysis" />

{#if dialog === 'more'}
  <MoreDialog
    title={last
      ? t('analysis.moveTitle', { number: study.path.length, move: briefly(last.built) })
      : t('study.theStart')}
    {choices}
    {onclose}
  />
{:else if dialog === 'play'}
  <PlayOnDialog {app} {position} {onclose} />
{:else if dialog === 'moves'}
  <TextDialog
    title={t('analysis.moves')}
    help={t('analysis.movesHelp')}
    text={writeMoves(line)}
    copyLabel={t('analysis.copy')}
    acceptLabel={t('analysis.use')}
    onaccept={(text) => study.paste(text)}
    {onclose}
  />
{:else if dialog === 'share'}
  <ShareDialog
    links={[
      ...(line.length > 0 ? [{ label: t('analysis.thisAnalysis'), link }] : []),
      { label: t('study.thisPosition'), link: analysisLink(app.core, { ...notesFrom(position), ...settings }) },
    ]}
    scene={{ ...sceneOf(controller, { ghost: false, cursor: false, coach: false }), ...advised }}
    name="cathedral-position"
    caption={captionOf(position)}
    onsave={save}
    {onclose}
  />
{/if}

<style>
  .notes {
    display: grid;
    grid-template: auto minmax(min-content, 1fr) / minmax(0, 1fr);
    gap: 3px;
    height: 100%;
  }
  /* The moves need the room more than a headline does. */
  .notes :global(h2) {
    display: inline;
    margin-right: 0.25em;
    font-size: 0.95rem;
  }
  .notes :global(.advice) {
    display: inline;
    font-size: 0.95rem;
    line-height: 1.15;
  }
  @media (orientation: portrait) {
    .notes :global(.more) {
      min-height: calc(var(--target) + 6px);
      container-type: normal;
      contain: size;
    }
  }
  p {
    font-size: 0.9rem;
  }
</style>
