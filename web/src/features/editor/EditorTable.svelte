<script lang="ts">
  import { capitalised } from '../../lib/words';
  import { objectionInWords } from '../../core/rulings';
  import { untrack } from 'svelte';
  import { analysisLink, notesFrom } from '../../model/links/analysis';
  import { captionOf, headlineOf } from '../../table/study/narration';
  import { Sitting } from '../../model/work/savedWork';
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
  const headline = $derived(captor ? `${capitalised(captor)} captures` : onward ? headlineOf(position) : 'Impossible');

  keepAddress(() => link);
  const sitting = untrack(() => new Sitting(app.work, link));

  /** The way on: to the analysis board, or else whatever mends the position. */
  const next = $derived.by((): Action => {
    const { piece, flaw, colour } = objection ?? {};
    const mend = { primary: true, thenBoard: true };
    const label = captures.length > 1 ? 'Take them off' : 'Take it off';
    if (captor) return { ...mend, label, icon: 'bin', run: () => table.takeCapturedOff() };
    if (piece) return { ...mend, label: 'Take it off', icon: 'bin', run: () => table.remove(piece) };
    if (flaw === 'wrong-mover')
      return { ...mend, label: 'Pass turn', icon: 'next', run: () => table.change({ mover: colour }) };
    return { label: 'Analyse', icon: 'search', primary: true, enabled: !objection, run: () => router.go(toAnalyse) };
  });

  const actions = $derived.by((): Action[] => {
    if (hand.kind)
      return [
        { label: 'Remove', icon: 'bin', enabled: !!table.lifted, thenBoard: true, run: () => controller.remove() },
        { label: 'Put back', icon: 'close', thenBoard: true, run: () => controller.putBack() },
        turnAction(controller),
        { ...buildAction(controller), label: 'Set down' },
      ];
    return [
      { label: 'Undo', icon: 'undo', enabled: table.canUndo, thenBoard: true, run: () => table.undo() },
      { label: 'Clear', icon: 'retry', enabled: position.pieces.length > 0, thenBoard: true, run: () => table.clear() },
      { label: 'Text', icon: 'list', run: () => (dialog = 'text') },
      { label: 'Share', icon: 'link', run: () => (dialog = 'share') },
      { label: 'Play', icon: 'play', enabled: !!onward?.toMove, run: () => (dialog = 'play') },
      next,
    ];
  });

  const bindings: Binding[] = [
    {
      keys: ['delete', 'backspace'],
      label: 'Delete',
      does: 'Remove the piece that is lifted or under the cursor; Enter lifts one',
      run: () => controller.remove(),
    },
    {
      keys: ['c'],
      label: 'C',
      does: 'Switch to the other colour’s pieces',
      run: () => controller.reachInto(opponentOf(table.side)),
    },
    { keys: ['t'], label: 'T', does: 'Change who is to move', run: () => table.change({ mover: opponentOf(mover) }) },
    { keys: ['u'], label: 'U', does: 'Undo', run: () => table.undo() },
  ];
</script>

<div class="frame">
  <TableScreen
    {controller}
    title="Editor"
    subtitle="Set up any position"
    back={toOpener()}
    {...suppliesBeside(table.side)}
    narrowSupplies={[table.side]}
    coaching={false}
    {marks}
    {bindings}
    {actions}
  >
    {#snippet words({ touch })}
      <div class="panel">
        <Status
          {headline}
          crest={captor ?? onward?.toMove}
          advice={adviceOf(controller, touch)}
          complaint={controller.complaint}
        />
        {#if onward}<p class="tally soft">{tallyOf(onward)}</p>{/if}
        <Controls {controller} onhouserules={() => (dialog = 'rules')} />
      </div>
    {/snippet}
  </TableScreen>
</div>

<KeepWork {sitting} {link} empty={position.pieces.length === 0} what="position" />

{#if dialog === 'rules'}
  <RulesDialog {core} {rules} onchange={(to) => table.changeRules(to)} {onclose} />
{:else if dialog === 'play'}
  <PlayOnDialog {app} position={afterCaptures} {onclose} />
{:else if dialog === 'text'}
  <TextDialog
    title="Position string"
    help="{onward ? 'The whole position in one word' : 'An impossible position has none'}. Paste another to set it up."
    text={onward?.key.text ?? ''}
    what="the position"
    onaccept={(text) => table.paste(text)}
    {onclose}
  />
{:else if dialog === 'share'}
  <ShareDialog
    links={[{ label: 'This set-up', link }, ...(onward ? [{ label: 'Its analysis', link: toAnalyse }] : [])]}
    scene={{ ...sceneOf(controller, { ghost: false, cursor: false, coach: false }), ...marks }}
    name="cathedral-position"
    caption={objection ? objectionInWords(objection) : captionOf(position)}
    {onclose}
  />
{/if}

<style>
  .frame {
    --words-height: 124px;
  }
  .panel {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .tally {
    padding: 0 4px 10px;
  }
  @media (orientation: portrait), (max-height: 820px) {
    .tally {
      display: none;
    }
  }
</style>
