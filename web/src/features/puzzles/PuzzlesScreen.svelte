<script lang="ts">
  import { untrack } from 'svelte';
  import type { ScreenProps } from '../../model/app.svelte';
  import { puzzleCalled } from './collection';
  import { selectionIn } from './links';
  import Overview from './Overview.svelte';
  import { NO_PROGRESS, puzzlesFormat } from '../../model/progress';
  import PuzzleTable from './PuzzleTable.svelte';

  const { app, parameters }: ScreenProps = $props();

  const progress = untrack(() => app.storage.keep(puzzlesFormat, NO_PROGRESS));
  const id = $derived(parameters.get('id'));
  const puzzle = $derived(id === null ? undefined : puzzleCalled(id));
</script>

{#if puzzle}
  <PuzzleTable core={app.core} {puzzle} selection={selectionIn(parameters)} {progress} />
{:else}
  <Overview core={app.core} progress={progress.value} unknownId={id} />
{/if}
