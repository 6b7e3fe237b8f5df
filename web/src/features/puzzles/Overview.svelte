<!-- The daily puzzle, the themes, and how far the player has got. -->
<script lang="ts">
  import Board from '../../board/flat/Board.svelte';
  import type { Core } from '../../core/core';
  import Crest from '../../board/Crest.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import Page from '../../lib/widgets/Page.svelte';
  import { capitalised, counted } from '../../lib/words';
  import { PUZZLES, THEMES } from './collection';
  import { puzzleOfDay, today } from './daily';
  import { linkToPuzzle } from './links';
  import Meter from './Meter.svelte';
  import { isDailySolved, nextPuzzle, solvedAmong, streakOn, type Progress } from './progress';
  import ThemeCard from './ThemeCard.svelte';
  import { startOf } from './verdicts';

  const { core, progress, unknownId }: { core: Core; progress: Progress; unknownId: string | null } = $props();

  const MAX_ID_SHOWN_LENGTH = 20;

  const day = $derived(today());
  const daily = $derived(puzzleOfDay(day));
  const { pieces, territory, toMove } = $derived(startOf(core, daily));
  const dailySolved = $derived(isDailySolved(progress, day));
  const streak = $derived(streakOn(progress, day));

  const solved = $derived(solvedAmong(progress, PUZZLES));
  const flawless = $derived(PUZZLES.filter(({ id }) => progress.marks[id] === 'flawless').length);
  const next = $derived(nextPuzzle(progress, {}));
</script>

<Page title="Puzzles">
  {#if unknownId !== null}
    <p class="unknown" role="alert">
      There is no puzzle called “{unknownId.slice(0, MAX_ID_SHOWN_LENGTH)}”. Check the link, or choose one below.
    </p>
  {/if}
  <div class="cards">
    <section class="surface daily" aria-labelledby="daily-title">
      <div class="picture"><Board scene={{ pieces, territory }} /></div>
      <div class="text">
        <h2 id="daily-title">Daily puzzle</h2>
        {#if toMove}<p><Crest colour={toMove} /> {capitalised(toMove)} to play</p>{/if}
        <p class="soft">{capitalised(daily.theme)} · {capitalised(daily.difficulty)}</p>
        <p class={dailySolved ? 'done' : 'soft'}>
          {dailySolved ? 'Solved today.' : ''}
          {streak > 0 ? `Streak: ${counted(streak, 'day')}.` : 'A new one every day.'}
        </p>
        <!-- The puzzles that follow it are at the player's own difficulty. -->
        <a class={['button', { primary: !dailySolved }]} href={linkToPuzzle(daily, { difficulty: next?.difficulty })}>
          {dailySolved ? 'Play it again' : 'Solve it'}
        </a>
      </div>
    </section>
    <section class="surface text" aria-labelledby="progress-title">
      <h2 id="progress-title">Your progress</h2>
      <p><strong>{solved}</strong> of {PUZZLES.length} solved{solved > 0 ? `, ${flawless} at the first go` : ''}</p>
      <Meter done={solved} all={PUZZLES.length} />
      <p class="soft">Each comes from a game, and is proven to the end. Any of the best moves will do.</p>
      {#if next}
        <a class={['button', { primary: dailySolved }]} href={linkToPuzzle(next)}>
          {solved > 0 ? 'Carry on' : 'Start with an easy one'}<Icon name="next" />
        </a>
      {:else}
        <p class="done">You have solved them all.</p>
      {/if}
    </section>
    {#each THEMES as theme (theme)}
      <section class="surface" aria-label={capitalised(theme)}><ThemeCard {theme} {progress} /></section>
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
    grid-template-columns: min(45%, 15rem) 1fr;
    gap: clamp(12px, 1.6vw, 24px);
    align-items: center;
    border-color: var(--gold);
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
    font-size: clamp(1.15rem, 2vw, 1.5rem);
  }
  strong {
    font-size: 1.6em;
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
