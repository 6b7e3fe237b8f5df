<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import { router } from '../../lib/router/router.svelte';
  import type { Core } from '../../core/core';
  import type { Binding } from '../../table/input/keyboard';
  import { playSound } from '../../lib/sound/sounds';
  import { buildAction, turnAction, type Action } from '../../table/actions';
  import TableScreen from '../../table/TableScreen.svelte';
  import { lessonAfter, lessonLink, partOf } from './course';
  import Guide from './Guide.svelte';
  import { LEARNER, titleOf, type Lesson } from './lesson';
  import type { Progress } from './progress';
  import { Tutor } from './tutor.svelte';

  const { core, progress, first }: { core: Core; progress: Progress; first: Lesson } = $props();

  const OVERVIEW = '#learn';
  const tutor = untrack(() => new Tutor(core, progress, first));
  const { controller } = tutor;
  const part = $derived(partOf(tutor.lesson));

  onDestroy(() => tutor.stop());

  $effect(() => {
    const { result } = tutor;
    if (result) untrack(() => playSound(result.flaw ? 'refusal' : 'success'));
  });

  function advance() {
    if (tutor.advance()) router.note(lessonLink(tutor.lesson));
    else router.go(OVERVIEW);
  }

  const onward: Action | null = $derived.by(() => {
    const main = { primary: true, thenBoard: true };
    if (!tutor.result) return null;
    if (!tutor.passed) return { ...main, label: t('common.tryAgain'), icon: 'retry', run: () => tutor.retry() };
    const label = t(!tutor.isLastStep ? 'learn.next' : lessonAfter(tutor.lesson) ? 'learn.nextLesson' : 'learn.finish');
    return { ...main, label, icon: 'next', run: advance };
  });

  function showSolution() {
    if (!tutor.passed) tutor.showSolution();
  }

  const actions: Action[] = $derived([
    { label: t('learn.showMe'), icon: 'hint', enabled: !tutor.passed, thenBoard: true, run: showSolution },
    turnAction(controller),
    onward ?? buildAction(controller),
  ]);

  const bindings: Binding[] = $derived([
    { keys: ['h'], label: 'H', does: t('learn.showMe'), run: showSolution },
    ...(onward ? [{ keys: ['enter', ' '], label: 'Enter', does: onward.label, run: onward.run }] : []),
  ]);
</script>

<div class="lesson">
  <TableScreen
    {controller}
    title={titleOf(tutor.lesson)}
    subtitle={t('learn.lessonOf', { number: part.indexOf(tutor.lesson) + 1, count: part.length })}
    back={{ label: t('learn.allLessons'), href: OVERVIEW }}
    {actions}
    {bindings}
    marks={tutor.marks}
    home={LEARNER}
    supplies={[LEARNER]}
    player={() => ({ role: t('learn.you') })}
    coaching={false}
  >
    {#snippet words()}<Guide {tutor} {progress} />{/snippet}
  </TableScreen>
</div>

<style>
  .lesson {
    --words-height: 132px;
  }
</style>
