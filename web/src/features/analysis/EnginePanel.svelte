<script lang="ts">
  import type { Candidate, LineStep } from '../../core/types';
  import { clamp } from '../../lib/cells';
  import { capitalised, t } from '../../lib/messages/messages.svelte';
  import Crest from '../../board/Crest.svelte';
  import { briefly, namedApart } from '../../lib/words';
  import { darksChance, estimateIn, estimateOf, inWords } from '../../table/study/estimate';
  import Margin from './Margin.svelte';
  import type { LiveAnalysis } from './liveAnalysis.svelte';
  import type { Study } from './study.svelte';

  const { study, liveAnalysis, onplayed }: { study: Study; liveAnalysis: LiveAnalysis; onplayed: () => void } =
    $props();
  const { hint } = $derived(liveAnalysis);

  const LINE_LENGTH = 4;
  const candidates = $derived(hint.analysis?.candidates ?? []);
  const names = $derived(namedApart(candidates));
  const best = $derived(candidates[0]);
  const estimate = $derived(hint.analysis && estimateIn(hint.analysis));
  const running = $derived(liveAnalysis.on && study.position.toMove !== null);
  const canDeepen = $derived(hint.status === 'done' && !liveAnalysis.isDeepened(study.position) && !estimate?.proven);

  function outcomeOf(candidate: Candidate): string {
    if (estimate?.proven) return t('study.proven');
    const dark = clamp(Math.round(darksChance(candidate) * 100), 1, 99);
    const colour = dark >= 50 ? 'dark' : 'light';
    const chance = { percent: Math.max(dark, 100 - dark), stake: hint.stake };
    return colour === estimate?.leader ? t('analysis.chance', chance) : t('analysis.chanceOf', { ...chance, colour });
  }

  /** Pointing at a step marks it on the board, and pressing it plays the line that far. */
  const handlersFor = (line: LineStep[], index: number) => {
    const mark = () => (hint.step = line[index] ?? null);
    const unmark = () => (hint.step = null);
    const onclick = () => {
      study.play(line.slice(0, index + 1).map(({ move }) => move));
      onplayed();
    };
    return { onclick, onpointerenter: mark, onfocus: mark, onpointerleave: unmark, onblur: unmark };
  };
</script>

<section
  class="engine"
  aria-label={t('analysis.engineView')}
  aria-busy={running && !['done', 'failed'].includes(hint.status)}
>
  <header>
    <label><input type="checkbox" role="switch" bind:checked={liveAnalysis.on} />{t('analysis.engine')}</label>
    <p>
      {#if hint.status === 'failed'}
        {t('analysis.engineFailed')}
      {:else if best && estimate}
        <strong>{inWords(estimate)}</strong> <span class="soft outcome">{outcomeOf(best)}</span>
      {:else}
        <span class="soft">
          {t(running ? 'analysis.thinking' : liveAnalysis.on ? 'analysis.nothingLeft' : 'analysis.off')}
        </span>
      {/if}
    </p>
    {#if canDeepen}
      <button class="deeper" onclick={() => (liveAnalysis.deepen(study.position), onplayed())}>
        {t('analysis.deeper')}
      </button>
    {:else if best && hint.status === 'searching'}
      <span class="working" role="img" aria-label={t('analysis.searching')}></span>
    {/if}
  </header>
  {#if running}
    <div class="balance material-light" aria-hidden="true">
      <div class="material-dark" style:width="{100 * (best ? darksChance(best) : 0.5)}%"></div>
    </div>
    <ol>
      {#each candidates as candidate, rank (rank)}
        <li>
          <button class="candidate" {...handlersFor(candidate.line, 0)}>
            <Margin estimate={estimateOf(candidate)} />
            <strong>{capitalised(names[rank] ?? '')}</strong>
          </button>
          <div class="replies">
            {#each candidate.line.slice(1, LINE_LENGTH) as step, index (index)}
              <button
                aria-label={t('analysis.then', { colour: step.mover, move: briefly(step) })}
                {...handlersFor(candidate.line, index + 1)}
              >
                <Crest colour={step.mover} />
                {briefly(step)}
              </button>
            {/each}
          </div>
        </li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  .engine {
    --row: 26px;
    flex: none;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 0.95rem;
  }
  header {
    display: flex;
    gap: 10px;
    align-items: center;
    height: calc(var(--row) + 6px);
    padding: 0 8px;
    white-space: nowrap;
  }
  header p {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .outcome {
    margin-left: 0.3em;
  }
  label {
    display: flex;
    gap: 6px;
    align-items: center;
    height: 100%;
    cursor: pointer;
  }
  input {
    width: 32px;
    height: 18px;
    margin: 0;
    border: 1px solid var(--text-soft);
    border-radius: 9px;
    appearance: none;
    background: radial-gradient(circle, var(--text-soft) 5px, transparent 6px) 0 0 / 16px no-repeat;
    cursor: pointer;
    transition: background-position 0.15s;
  }
  input:checked {
    border-color: var(--gold);
    background: radial-gradient(circle, var(--on-gold) 5px, transparent 6px) 100% 0 / 16px no-repeat var(--gold);
  }
  button {
    height: var(--row);
    padding: 0 5px;
    border: 0;
    border-radius: 6px;
    background: none;
    white-space: nowrap;
    outline-offset: -3px;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--panel-hover);
    }
  }
  .deeper {
    color: var(--gold);
    font-weight: 700;
  }
  .working {
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: var(--mark-hint);
    animation: appear 0.7s infinite alternate;
  }
  .balance {
    height: 6px;
    border-block: 1px solid var(--border);
    background: var(--accent);
  }
  .balance div {
    height: 100%;
    background: var(--accent);
    transition: width 0.3s;
  }
  ol {
    height: calc(3 * var(--row) + 4px);
    margin: 0;
    padding: 2px 3px;
    list-style: none;
  }
  li {
    display: flex;
  }
  .candidate {
    display: grid;
    flex: none;
    grid-template-columns: 3.9em minmax(6.2em, auto);
    align-items: center;
    text-align: left;
  }
  .replies {
    display: flex;
    flex-wrap: wrap;
    height: var(--row);
    overflow: hidden;
    color: var(--text-soft);
    font-size: 0.9rem;
  }
  @media (orientation: portrait), (max-height: 640px) {
    .engine {
      --row: var(--target);
      font-size: 0.9rem;
    }
    header {
      height: var(--row);
      padding-right: 2px;
      line-height: 1.1;
    }
    .outcome {
      display: block;
      margin: 0;
      overflow: hidden;
      text-overflow: ellipsis;
    }
    ol {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
      height: var(--row);
      padding: 0;
    }
    li + li {
      border-left: 1px solid var(--border);
    }
    .candidate {
      display: flex;
      flex: 1;
      flex-direction: column-reverse;
      justify-content: center;
      height: var(--row);
      padding: 0;
      font-size: 0.85rem;
      line-height: 1.05;
    }
    .replies {
      display: none;
    }
  }
</style>
