<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import Page from '../../lib/widgets/Page.svelte';
  import type { ScreenProps } from '../../model/app.svelte';
  import { levelInWords } from '../../model/games/words';
  import { PUZZLE_RATINGS } from '../../model/ratings/puzzles';
  import RatingCard from './RatingCard.svelte';

  const { app }: ScreenProps = $props();
  const { core, rating, puzzleRating, suitableLevel } = $derived(app);

  const levels = $derived(
    core.catalogue.levels.map((one) => ({ label: t('rating.level', { level: one.level }), rating: one.rating })),
  );
  const difficulties = $derived(
    (['easy', 'medium', 'hard'] as const).map((name) => ({
      label: t(`puzzle.difficulty.${name}`),
      rating: PUZZLE_RATINGS[name],
    })),
  );
  const due = $derived(app.blunders.due().length);
</script>

<Page title={t('rating.title')}>
  <div class="cards">
    <RatingCard
      title={t('rating.matches')}
      summary={t('rating.matchCount', { count: rating.history.length })}
      {rating}
      marks={levels}
    >
      <button class="button primary" onclick={() => app.startGame({ level: suitableLevel, rules: 'standard' })}>
        {t('rating.play')}
        <small>{levelInWords(core, suitableLevel)} · {rating.scale.ratingOf(suitableLevel)}</small>
      </button>
      <details>
        <summary>{t('rating.whatCounts')}</summary>
        <p>{t('rating.counts')}</p>
        <p>{t('rating.countsHelp')}</p>
        <p>{t('rating.scale')}</p>
      </details>
    </RatingCard>
    <RatingCard
      title={t('start.puzzles')}
      summary={t('rating.puzzleCount', { count: puzzleRating.history.length })}
      rating={puzzleRating}
      marks={difficulties}
    >
      <a class="button" href="#puzzles">
        {t('rating.solve')}
        {#if due > 0}<small>{t('blunder.waiting', { count: due })}</small>{/if}
      </a>
      <details>
        <summary>{t('rating.whatCounts')}</summary>
        <p>{t('rating.countsPuzzles')}</p>
      </details>
    </RatingCard>
  </div>
</Page>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: clamp(10px, 1.4vw, 18px);
    align-items: start;
  }
  .button {
    flex-direction: column;
    gap: 0;
    padding-block: 6px;
  }
  small {
    font-weight: 400;
  }
  details {
    margin-block: -4px -8px;
  }
  summary {
    color: var(--text-soft);
    cursor: pointer;
  }
  p {
    margin-bottom: 10px;
    font-size: 1rem;
    line-height: 1.2;
  }
</style>
