<script lang="ts">
  import { untrack } from 'svelte';
  import type { ScreenProps } from '../../model/app.svelte';
  import { COURSE } from './course';
  import LessonScreen from './LessonScreen.svelte';
  import Overview from './Overview.svelte';
  import { lessonsFormat } from '../../model/progress';
  import { Progress } from './progress';

  const { app, parameters }: ScreenProps = $props();

  const progress = untrack(() => new Progress(app.storage.keep(lessonsFormat, {})));
  const wanted = $derived(parameters.get('lesson'));
  const lesson = $derived(COURSE.find(({ id }) => id === wanted));
</script>

{#if lesson}
  <LessonScreen core={app.core} {progress} first={lesson} />
{:else}
  <Overview {app} {progress} unknown={wanted} />
{/if}
