<!-- The daily puzzle, the themes, and how far the player has got. -->
<script lang="ts">
  import Board from '../../board/flat/Board.svelte';
  import Crest from '../../board/Crest.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import Page from '../../lib/widgets/Page.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import type { App } from '../../model/app.svelte';
  import BlunderCard from './BlunderCard.svelte';
  import { PUZZLES, THEMES } from './collection';
  import { puzzleOfDay, today } from './daily';
  import { linkToPuzzle } from './links';
  import Meter from './Meter.svelte';
  import { kindOf } from './narration';
  import { isDailySolved, nextPuzzle, solvedAmong, streakOn, type Progress } from './progress';
  import ThemeCard from './ThemeCard.svelte';
  import { startOf } from './verdicts';

  const { app, progress, unknownId }: { app: App; progress: Progress; unknownId: string | null } = $props();
  const { core, puzzleRating: rating } = $derived(app);

  const MAX_ID_SHOWN_LENGTH = 20;

  const day = $derived(today());
  const daily = $derived(puzzleOfDay(day));
  const { pieces, territory, toMove } = $derived(startOf(core, daily));
  const dailySolved = $derived(isDailySolved(progress, day));
  const streak = $derived(streakOn(progress, day));

  const solved = $derived(solvedAmong(progress, PUZZLES));
  const flawless = $derived(PUZZLES.filter(({ id }) => progress.marks[id] === 'flawless').length);
  const next = $derived(nextPuzzle(progress, rating.value, {}));
</script>

<Page title={t('start.puzzles')}>
  {#if unknownId !== null}
    <p class="unknown" role="alert">
      {t('puzzle.unknown', { id: unknownId.slice(0, MAX_ID_SHOWN_LENGTH) })}
    </p>
  {/if}
  <div class="cards">
    <section class="surface daily" aria-labelledby="daily-title">
      <div class="picture"><Board scene={{ pieces, territory }} /></div>
      <div class="text">
        <h2 id="daily-title">{t('puzzle.daily')}</h2>
        {#if toMove}<p><Crest colour={toMove} /> {t('puzzle.toPlay', { colour: toMove })}</p>{/if}
        <p class="soft">{kindOf(daily)}</p>
        <p class={dailySolved ? 'done' : 'soft'}>
          {dailySolved ? t('puzzle.solvedToday') : ''}
          {streak > 0 ? t('puzzle.streak', { count: streak }) : t('puzzle.everyDay')}
        </p>
        <a class={['button', { primary: !dailySolved }]} href={linkToPuzzle(daily)}>
          {t(dailySolved ? 'puzzle.playItAgain' : 'puzzle.solveIt')}
        </a>
      </div>
    </section>
    <section class="surface text" aria-labelledby="progress-title">
      <h2 id="progress-title">{t('puzzle.progress')}</h2>
      <p>{t('puzzle.tally', { solved, all: PUZZLES.length, flawless })}</p>
      <Meter done={solved} all={PUZZLES.length} />
      <p class="soft">
        {rating.history.length > 0 ? t('puzzle.rated', { rating: rating.value }) : t('puzzle.about')}
      </p>
      {#if next}
        <a class={['button', { primary: dailySolved }]} href={linkToPuzzle(next)}>
          {t(solved + rating.history.length > 0 ? 'puzzle.carryOn' : 'puzzle.start')}<Icon name="next" />
        </a>
      {:else}
        <p class="done">{t('puzzle.allSolved')}</p>
      {/if}
    </section>
    <section class="surface blunders" aria-label={t('blunder.title')}>
      <BlunderCard {core} blunders={app.blunders} />
    </section>
    {#each THEMES as theme (theme)}
      <section class="surface" aria-label={t(`puzzle.theme.${theme}`)}>
        <ThemeCard {theme} {progress} rating={rating.value} />
      </section>
    {/each}
  </div>
</Page>

<style>
  .unknown {
    margin-bottom: 12px;
    padding: 0.6em 1em;
    border: 1px solid var(--bad);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: clamp(10px, 1.4vw, 18px);
  }
  section {
    padding: clamp(12px, 1.4vw, 20px);
  }
  .daily {
    display: grid;
    grid-template-columns: min(45%, 15rem) minmax(0, 1fr);
    gap: clamp(12px, 1.6vw, 24px);
    align-items: center;
    border-color: var(--gold);
  }
  .blunders {
    grid-column: 1 / -1;
  }
  .picture {
    aspect-ratio: var(--board-aspect);
  }
  .text {
    display: flex;
    flex-direction: column;
    gap: clamp(2px, 0.5vw, 8px);
    height: 100%;
  }
  h2 {
    color: var(--gold);
    font-size: clamp(1.05rem, 2vw, 1.5rem);
  }
  .text > p:nth-last-child(2) {
    flex: 1;
    margin-bottom: 6px;
  }
  .done {
    color: var(--good);
    font-weight: 700;
  }
</style>
