<script lang="ts">
  import { objectionInWords } from '../../core/rulings';
  import { t } from '../../lib/messages/messages.svelte';
  import { untrack } from 'svelte';
  import { analysisLink, notesFrom } from '../../model/links/analysis';
  import { captionOf, headlineOf } from '../../table/study/narration';
  import { WorkSession } from '../../model/work/savedWork';
  import KeepWork from '../../table/study/KeepWork.svelte';
  import PlayOnDialog from '../../table/study/PlayOnDialog.svelte';
  import { suppliesBeside } from '../../table/study/supplies';
  import type { App } from '../../model/app.svelte';
  import { router } from '../../lib/router/router.svelte';
  import { toOpener } from '../../lib/router/wayBack';
  import { opponentOf } from '../../core/core';
  import type { Binding } from '../../table/input/keyboard';
  import RulesDialog from '../../table/options/RulesDialog.svelte';
  import { keepAddress } from '../../lib/router/address.svelte';
  import ShareDialog from '../../table/dialogs/ShareDialog.svelte';
  import TextDialog from '../../lib/widgets/TextDialog.svelte';
  import { buildAction, turnAction, type Action } from '../../table/actions';
  import { sceneOf } from '../../table/sceneOf';
  import Status from '../../table/Status.svelte';
  import TableScreen from '../../table/TableScreen.svelte';
  import { EditorController } from './controller.svelte';
  import Controls from './Controls.svelte';
  import { playable, type Draft } from '../../model/draft';
  import { editorLink } from '../../model/links/editor';
  import { adviceOf, tallyOf } from './narration';
  import { Workbench } from './workbench.svelte';

  /** They must stay the same. */
  const { app, first }: { app: App; first: Draft } = $props();

  const controller = untrack(() => new EditorController(new Workbench(app.core, first)));
  const { core, table, hand } = controller;
  const { position, objection, captures, afterCaptures, rules, mover } = $derived(table.draft);
  const onward = $derived(playable(table.draft));
  const captor = $derived(onward && captures[0]?.by);

  let dialog = $state<'text' | 'share' | 'play' | 'rules' | null>(null);
  const onclose = () => (dialog = null);

  const link = $derived(editorLink(core, table.draft));
  const toAnalyse = $derived(analysisLink(core, notesFrom(afterCaptures)));
  const targets = $derived(captor ? captures.map(({ piece }) => piece) : objection?.piece ? [objection.piece] : []);
  const marks = $derived(targets.length > 0 && !table.lifted ? { targets } : {});
  const headline = $derived(
    captor ? t('editor.captures', { colour: captor }) : onward ? headlineOf(position) : t('editor.impossible'),
  );

  keepAddress(() => link);
  const session = untrack(() => new WorkSession(app.work, link));

  /** The way on: to the analysis board, or else whatever mends the position. */
  const next = $derived.by((): Action => {
    const { piece, flaw, colour } = objection ?? {};
    const mend = { primary: true, thenBoard: true };
    const takeOff = (count: number) => ({ ...mend, label: t('editor.takeOff', { count }), icon: 'bin' }) as const;
    if (captor) return { ...takeOff(captures.length), run: () => table.takeCapturedOff() };
    if (piece) return { ...takeOff(1), run: () => table.remove(piece) };
    if (flaw === 'wrong-mover')
      return { ...mend, label: t('editor.pass'), icon: 'next', run: () => table.change({ mover: colour }) };
    return {
      label: t('common.analyse'),
      icon: 'search',
      primary: true,
      enabled: !objection,
      run: () => router.go(toAnalyse),
    };
  });

  const actions = $derived.by((): Action[] => {
    if (hand.kind)
      return [
        {
          label: t('editor.remove'),
          icon: 'bin',
          enabled: !!table.lifted,
          thenBoard: true,
          run: () => controller.remove(),
        },
        { label: t('editor.putBack'), icon: 'close', thenBoard: true, run: () => controller.putBack() },
        turnAction(controller),
        { ...buildAction(controller), label: t('editor.setDown') },
      ];
    return [
      { label: t('common.undo'), icon: 'undo', enabled: table.canUndo, thenBoard: true, run: () => table.undo() },
      {
        label: t('editor.clear'),
        icon: 'retry',
        enabled: position.pieces.length > 0,
        thenBoard: true,
        run: () => table.clear(),
      },
      { label: t('editor.text'), icon: 'list', run: () => (dialog = 'text') },
      { label: t('editor.share'), icon: 'link', run: () => (dialog = 'share') },
      { label: t('common.play'), icon: 'play', enabled: !!onward?.toMove, run: () => (dialog = 'play') },
      next,
    ];
  });

  const bindings: Binding[] = $derived([
    {
      keys: ['delete', 'backspace'],
      label: t('keys.delete'),
      does: t('editor.key.remove'),
      run: () => controller.remove(),
    },
    {
      keys: ['c'],
      label: 'C',
      does: t('editor.key.colour'),
      run: () => controller.reachInto(opponentOf(table.side)),
    },
    { keys: ['t'], label: 'T', does: t('editor.key.mover'), run: () => table.change({ mover: opponentOf(mover) }) },
    { keys: ['u'], label: 'U', does: t('common.undo'), run: () => table.undo() },
  ]);
</script>

<div class="frame">
  <TableScreen
    {controller}
    title={t('editor.title')}
    subtitle={t('editor.subtitle')}
    back={toOpener()}
    {...suppliesBeside(table.side)}
    narrowSupplies={[table.side]}
    coaching={false}
    {marks}
    {bindings}
    {actions}
  >
    {#snippet words()}
      <div class="panel">
        <Status
          {headline}
          crest={captor ?? onward?.toMove}
          advice={adviceOf(controller)}
          complaint={controller.complaint}
        />
        {#if onward}<p class="tally soft">{tallyOf(onward)}</p>{/if}
        <Controls {controller} onhouserules={() => (dialog = 'rules')} />
      </div>
    {/snippet}
  </TableScreen>
</div>

<KeepWork {session} {link} empty={position.pieces.length === 0} what="position" />

{#if dialog === 'rules'}
  <RulesDialog {core} {rules} onchange={(to) => table.changeRules(to)} {onclose} />
{:else if dialog === 'play'}
  <PlayOnDialog {app} position={afterCaptures} {onclose} />
{:else if dialog === 'text'}
  <TextDialog
    title={t('editor.string')}
    help={t(onward ? 'editor.stringHelp' : 'editor.noString')}
    text={onward?.key.text ?? ''}
    copyLabel={t('editor.copyString')}
    acceptLabel={t('editor.useString')}
    onaccept={(text) => table.paste(text)}
    {onclose}
  />
{:else if dialog === 'share'}
  <ShareDialog
    links={[
      { label: t('editor.thisSetUp'), link },
      ...(onward ? [{ label: t('editor.itsAnalysis'), link: toAnalyse }] : []),
    ]}
    scene={{ ...sceneOf(controller, { ghost: false, cursor: false, coach: false }), ...marks }}
    name="cathedral-position"
    caption={objection ? objectionInWords(objection) : captionOf(position)}
    {onclose}
  />
{/if}

<style>
  .frame {
    --words-height: 120px;
  }
  .panel {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    height: 100%;
  }
  .tally {
    padding: 0 4px 10px;
  }
  @media (orientation: portrait), (max-height: 820px) {
    .tally {
      padding-bottom: 4px;
      font-size: 0.9rem;
      line-height: 1.15;
    }
  }
</style>
