<!-- One recorded match, a round at a time: the moves with their comments, and the board after the chosen one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import { analysisLink } from '../../model/links/analysis';
  import {
    branchesAlong,
    MAX_NESTING,
    endOfLine,
    entriesOf,
    inWrittenOrder,
    MAX_MOVES,
    samePath,
  } from '../../model/variations/tree';
  import { linkTo } from '../../lib/router/router.svelte';
  import Board from '../../board/flat/Board.svelte';
  import { sure, type Core } from '../../core/core';
  import { roundStart } from '../../model/rounds';
  import { keepAddress } from '../../lib/router/address.svelte';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import { annotated } from '../../model/records/annotated';
  import type { Sources } from '../../model/work/sources';
  import CommentedLine from './CommentedLine.svelte';
  import RecordCard from './RecordCard.svelte';

  interface Props {
    core: Core;
    sources: Sources;
    /** It must stay the same. */
    sgf: string;
    number: number;
    parameters: URLSearchParams;
  }

  const props: Props = $props();
  const { core, sources, sgf, number, parameters } = untrack(() => ({ ...props }));
  const record = sure(core.bridge.viewRecord(sgf));
  const roundChoices = record.trees.map((_, index) => ({ value: index + 1, label: String(index + 1) }));

  let round = $state(roundChoices[Number(parameters.get('round')) - 1]?.value ?? 1);
  /** The chosen move, counted in the order written. Without one the board shows the round's end. */
  let at = $state(Number(parameters.get('at')) || null);

  const { start, darkLead } = $derived(roundStart(core, record, round - 1));
  const { tree, comments, cut } = $derived(annotated(core, start, record.trees[round - 1]!));
  const line = $derived(entriesOf(tree));
  const written = $derived(inWrittenOrder(line));
  const path = $derived(written[(at ?? 0) - 1]?.path ?? endOfLine(tree, []));
  const step = $derived(branchesAlong(tree, path).at(-1)?.step);
  const { pieces, territory } = $derived(step?.after ?? start);
  const analysis = $derived(analysisLink(core, { start, tree, path, lead: record.lead ?? darkLead, engine: true }));

  keepAddress(() => linkTo('open', { game: number, round, at }));

  function showRound(wanted: number) {
    round = wanted;
    at = null;
  }
</script>

<div class="view">
  <div class="about">
    <RecordCard {core} {sources} {sgf} {record}>
      {#snippet action()}
        <a class="button primary" {...sources.notingOnUse(analysis, { sgf, round: round - 1 })}>
          {roundChoices.length > 1 ? t('record.analyseRound', { round }) : t('common.analyse')}
        </a>
      {/snippet}
    </RecordCard>
    {#if roundChoices.length > 1}
      <Segmented legend={t('record.round')} choices={roundChoices} value={round} onchange={showRound} />
    {/if}
    {#if cut > 0}
      <p class="proposal" role="status">
        {t('record.cut', { count: cut, most: MAX_MOVES, depth: MAX_NESTING })}
      </p>
    {/if}
  </div>
  <div class="picture"><div><Board scene={{ pieces, territory, lastBuilt: step?.outcome.built }} /></div></div>
  <section class="moves surface" aria-label={t('record.moves')}>
    <CommentedLine
      {line}
      {comments}
      opening={comments.get('')}
      current={path}
      onchoose={(chosen) => (at = written.findIndex((entry) => samePath(entry.path, chosen)) + 1)}
    />
    {#if line.length === 0}<p class="soft">{t('record.noMoves')}</p>{/if}
  </section>
</div>

<style>
  .view {
    display: grid;
    grid-template: 'picture about' auto 'picture moves' 1fr / minmax(0, 1fr) minmax(0, 1fr);
    gap: 12px 24px;
    align-items: start;
  }
  .about {
    display: grid;
    grid-area: about;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  /* The board stays in sight while the moves scroll. */
  .picture {
    position: sticky;
    top: 0;
    z-index: 1;
    grid-area: picture;
  }
  .picture div {
    position: relative;
    width: min(100%, 88dvh);
    aspect-ratio: var(--board-aspect);
    margin: auto;
  }
  .moves {
    grid-area: moves;
    padding: 8px 10px;
  }

  @media (orientation: portrait) {
    .view {
      display: flex;
      flex-direction: column;
      gap: 8px;
      align-items: stretch;
    }
    .picture {
      margin-inline: -12px;
      padding-block: 4px;
      background: var(--page);
    }
    .picture div {
      width: min(100%, 36dvh);
    }
    .moves :global(button) {
      scroll-margin-top: 42dvh;
    }
  }
</style>
