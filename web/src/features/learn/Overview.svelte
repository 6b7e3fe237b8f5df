<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import type { App } from '../../model/app.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import Page from '../../lib/widgets/Page.svelte';
  import { BASICS, COURSE, lessonLink, STRATEGY } from './course';
  import LessonCards from './LessonCards.svelte';
  import type { Progress } from './progress';
  import Track from './Track.svelte';

  interface Props {
    app: App;
    progress: Progress;
    /** What the address asked for, if that is no lesson. */
    unknown: string | null;
  }

  const { app, progress, unknown }: Props = $props();

  const MAX_QUOTE_LENGTH = 40;
  const GENTLE_LEVEL = 0;
  const next = $derived(COURSE.find((lesson) => !progress.isFinished(lesson)));
  const begun = $derived(COURSE.some((lesson) => progress.stepsDone(lesson) > 0));

  const play = () => app.startGame({ level: GENTLE_LEVEL, computer: 'light', rules: 'standard', previews: true });
</script>

<div class="course">
  <Page title={t('learn.title')}>
    {#if unknown !== null}
      <p class="unknown" role="alert">
        {t('learn.unknown', { name: unknown.slice(0, MAX_QUOTE_LENGTH) })}
      </p>
    {/if}
    <section class="welcome surface">
      {#if next && BASICS.includes(next)}
        <h2>{t('learn.welcome')}</h2>
        <p class="soft">{t('learn.byBuilding')}</p>
        <Track lessons={BASICS} {progress} />
        <div class="choices">
          <a class="button primary" href={lessonLink(next)}>
            <Icon name="play" />{t(begun ? 'learn.continue' : 'learn.start')}
          </a>
        </div>
      {:else}
        <h2>{t(next ? 'learn.rulesKnown' : 'learn.finished')}</h2>
        <p class="soft">{t('learn.tryMatch')}</p>
        <Track lessons={next ? BASICS : COURSE} {progress} />
        <div class="choices">
          <button class="button primary" onclick={play}>
            <Icon name="play" />{t('learn.playAt', { level: GENTLE_LEVEL })}
          </button>
          {#if next}<a class="button" href={lessonLink(next)}><Icon name="learn" />{t('learn.strategy')}</a>{/if}
          <a class="button" href="#puzzles"><Icon name="puzzle" />{t('learn.puzzles')}</a>
        </div>
      {/if}
    </section>

    <div class="part">
      <h2>{t('learn.basics')}</h2>
      <a class="button quiet" href="#rules"><Icon name="book" />{t('learn.onePage')}</a>
    </div>
    <LessonCards core={app.core} lessons={BASICS} {progress} {next} />
    <div class="part"><h2>{t('learn.littleStrategy')}</h2></div>
    <LessonCards core={app.core} lessons={STRATEGY} {progress} {next} />
  </Page>
</div>

<style>
  .course {
    --page-width: 50rem;
  }
  .unknown {
    margin-bottom: 12px;
    color: var(--bad);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .welcome {
    display: grid;
    gap: 10px;
    padding: 18px clamp(14px, 3vw, 32px);
    text-align: center;
  }
  .welcome h2 {
    font-size: clamp(1.2rem, 2.4vw, 1.6rem);
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-top: 4px;
  }
  .choices .button {
    flex: 1;
    padding: 0 0.5em;
    white-space: nowrap;
  }
  .choices .primary {
    flex-basis: 100%;
    min-height: 52px;
    font-size: 1.2rem;
  }
  .part {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 44px;
    margin-top: 14px;
  }
  .part h2 {
    color: var(--gold);
    font-size: 1.2rem;
  }
  .part a {
    padding: 0;
  }
</style>
