<script lang="ts">
  import { untrack } from 'svelte';
  import type { ScreenProps } from '../../model/app.svelte';
  import { idOf } from '../../model/blunders';
  import BlunderTable from './BlunderTable.svelte';
  import { puzzleCalled } from './collection';
  import { selectionIn } from './links';
  import Overview from './Overview.svelte';
  import { NO_PROGRESS, puzzlesFormat } from '../../model/progress';
  import PuzzleTable from './PuzzleTable.svelte';

  const props: ScreenProps = $props();
  const { app, parameters } = untrack(() => ({ ...props }));

  const progress = app.storage.keep(puzzlesFormat, NO_PROGRESS);
  const [id, blunderId] = [parameters.get('id'), parameters.get('blunder')];
  const puzzle = id === null ? undefined : puzzleCalled(id);
  const blunder = app.blunders.all.find((one) => idOf(one) === blunderId);
  const isSound = blunder && app.core.bridge.viewPosition(blunder.position).value?.toMove;
</script>

{#if puzzle}
  <PuzzleTable core={app.core} {puzzle} selection={selectionIn(parameters)} {progress} rating={app.puzzleRating} />
{:else if blunder && isSound}
  <BlunderTable {app} {blunder} />
{:else}
  <Overview {app} progress={progress.value} unknownId={id ?? blunderId} />
{/if}
