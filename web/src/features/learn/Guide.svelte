<!-- Beside the board: how far the learner has come, what to do now, and how the last try went. -->
<script lang="ts">
  import { handAdvice, type Remark } from '../../table/advice';
  import { t } from '../../lib/messages/messages.svelte';
  import { device } from '../../lib/device.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import { partOf } from './course';
  import { wordsOf } from './lesson';
  import LessonList from './LessonList.svelte';
  import type { Progress } from './progress';
  import Track from './Track.svelte';
  import type { Tutor } from './tutor.svelte';

  const { tutor, progress }: { tutor: Tutor; progress: Progress } = $props();
  const { step, lesson, result, controller } = $derived(tutor);
  const { idea, task, success } = $derived(wordsOf(step));

  const pickUp = $derived.by(() => {
    const [kind, another] = step.pieces;
    const given = { device: device() };
    return kind && !another ? t('learn.pickUp', { ...given, kind }) : t('learn.pickUpAny', given);
  });
  const advice: Remark = $derived.by(() => {
    const onSolution = controller.hand.preview?.value?.turn === step.solution;
    if (tutor.revealed && onSolution) return { text: t('learn.revealed'), tone: 'good' };
    return handAdvice(controller) ?? { text: pickUp };
  });
</script>

<div class="guide">
  <Track lessons={partOf(lesson)} {progress} current={step} />
  <section class={['card surface', result && (tutor.passed ? 'passed' : 'failed')]}>
    <div aria-live="polite">
      <p class="idea">{idea}</p>
      <h2>
        {task}
        {#if step.goal.covers}<span class="visually-hidden">
            {t('learn.outline', { squares: step.goal.covers })}
          </span>{/if}
      </h2>
      {#if result}
        <p class="verdict">
          <span class="seal"><Icon name={tutor.passed ? 'check' : 'close'} /></span>
          <span>
            <strong>{t(tutor.passed ? 'learn.good' : 'learn.notQuite')}</strong>
            {result.flaw?.reason ?? success}
          </span>
        </p>
      {/if}
    </div>
    {#if !result}<p class={['advice', advice.tone]}>{advice.text}</p>{/if}
  </section>
  <nav aria-label={t('learn.lessons')}><LessonList lessons={partOf(lesson)} {progress} current={lesson} /></nav>
</div>

<style>
  .guide {
    display: flex;
    flex-direction: column;
    gap: 12px;
    height: 100%;
  }
  .card {
    flex: 1 0 auto;
    padding: 16px 18px;
  }
  .passed {
    --tone: var(--good);
  }
  .failed {
    --tone: var(--bad);
  }
  .passed,
  .failed {
    border-color: var(--tone);
  }
  .idea,
  .verdict {
    font-size: clamp(1.05rem, 2.4dvh, 1.35rem);
  }
  h2 {
    margin: 8px 0 12px;
    color: var(--gold);
    font: 700 clamp(1.2rem, 2.9dvh, 1.65rem) / 1.15 var(--font-text);
    font-variant-numeric: lining-nums;
  }
  .advice {
    color: var(--text-soft);
  }
  .advice.good {
    color: var(--good);
  }
  .advice.bad {
    color: var(--bad);
  }
  .verdict {
    display: flex;
    gap: 10px;
    animation: appear 0.25s;
  }
  strong {
    color: var(--tone);
  }
  .seal {
    display: grid;
    flex: none;
    place-items: center;
    width: 30px;
    height: 30px;
    border-radius: 50%;
    background: var(--tone);
    color: var(--panel);
  }
  nav {
    display: none;
  }

  @media (orientation: landscape) and (min-height: 820px) and (min-width: 1200px) {
    nav {
      display: block;
    }
  }
  @media (orientation: portrait), (max-height: 700px) {
    .guide {
      gap: 5px;
    }
    .card {
      display: grid;
      align-content: center;
      padding: 4px 10px;
      line-height: 1.15;
    }
    .idea,
    .verdict {
      font-size: 1.05rem;
    }
    h2 {
      margin: 3px 0;
      font-size: 1.15rem;
    }
    .advice {
      min-height: 2.3em;
      font-size: 0.9rem;
    }
    /* There is room for the verdict or the task, and not for both. */
    :is(.passed, .failed) :is(.idea, h2) {
      display: none;
    }
  }
</style>
