<!-- A nudge, and when asked again the engine's best moves with the line that it expects. -->
<script lang="ts">
  import type { Candidate } from '../../core/types';
  import { clamp } from '../../lib/cells';
  import Crest from '../../board/Crest.svelte';
  import { capitalised, t } from '../../lib/messages/messages.svelte';
  import { briefly, namedApart } from '../../lib/words';
  import { figureOf } from '../study/estimate';
  import type { Hint } from './hint.svelte';

  interface Props {
    hint: Hint;
    /** In words, once the search has ended. */
    nudge: string | null;
    onchoose: (candidate: Candidate) => void;
  }

  const { hint, nudge, onchoose }: Props = $props();

  const LINE_LENGTH = 4;

  function figuresOf({ margin, proven, winChance }: Candidate): string {
    const size = figureOf(margin, proven);
    const signed = size === figureOf(0, proven) ? size : `${margin > 0 ? '+' : '−'}${size}`;
    // Only a proof is certain.
    const percent = clamp(Math.round(winChance * 100), 1, 99);
    return `${signed} · ${proven ? t('study.proven') : t('hint.chance', { percent })}`;
  }

  const names = $derived(namedApart(hint.analysis?.candidates ?? []));
  const replies = $derived(hint.shown?.line.slice(1, LINE_LENGTH) ?? []);
  const spared = $derived(hint.shown?.move.split('/')[1]);
  const legend = $derived(t('hint.legend', { stake: hint.stake }));
</script>

<section class="hint" aria-label={t('common.hint')} aria-busy={hint.status === 'searching'}>
  <div role="status">
    {#if hint.status === 'failed'}
      <p class="soft">{t('hint.failed')}</p>
    {:else if nudge}
      <p class="nudge">{nudge}</p>
    {:else if !hint.revealed || !hint.analysis}
      <p class="soft">{t('hint.looking')}</p>
    {:else if spared}
      <p>{t('hint.leave', { squares: spared })}</p>
    {/if}
  </div>
  {#if hint.revealed && hint.analysis && hint.status !== 'failed'}
    <div class="candidates" title={legend}>
      {#each hint.analysis.candidates as candidate, rank (rank)}
        <button aria-pressed={candidate === hint.shown} onclick={() => onchoose(candidate)}>
          <strong>{capitalised(names[rank] ?? '')}</strong>
          <span>{figuresOf(candidate)}</span>
        </button>
      {/each}
    </div>
    {#if replies.length > 0}
      <div class="line" role="group" aria-label={t('hint.replies')}>
        {#each replies as step, index (index)}
          {const marked = $derived(step.move === hint.step?.move)}
          <button aria-pressed={marked} onclick={() => (hint.step = marked ? null : step)}>
            <span>{t('hint.then', { index })} <Crest colour={step.mover} /></span>
            <span class="visually-hidden">{t('common.colour', { colour: step.mover })}:</span>
            {briefly(step)}
          </button>
        {/each}
      </div>
    {/if}
    <p class="legend soft">{legend}</p>
  {/if}
  {#if hint.status === 'searching'}<div class="busy"></div>{/if}
</section>

<style>
  .hint {
    display: grid;
    gap: 6px;
    font-size: 0.95rem;
  }
  [role='status']:not(:has(p)) {
    position: absolute;
  }
  .nudge {
    padding: 6px 10px;
    border-left: 3px solid var(--mark-hint);
    border-radius: 4px;
    background: var(--panel);
    font-size: 1rem;
  }
  .candidates,
  .line {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 4px;
  }
  button {
    position: relative;
    display: grid;
    align-content: center;
    min-height: var(--target);
    padding: 2px;
    border: 1px solid var(--border);
    border-radius: 7px;
    background: var(--panel-raised);
    line-height: 1.1;
    outline-offset: -2px;
  }
  .line button {
    border-style: dashed;
    background: none;
  }
  .line span {
    color: var(--text-soft);
  }
  button[aria-pressed='true'] {
    border-color: var(--mark-hint);
    color: var(--mark-hint);
  }
  .busy {
    height: 2px;
    background: var(--mark-hint);
    animation: appear 0.7s infinite alternate;
  }
  @media (orientation: portrait), (max-height: 700px) {
    .hint {
      gap: 3px;
      font-size: 0.85rem;
    }
    .nudge {
      padding-block: 3px;
      font-size: 0.95rem;
    }
    p {
      line-height: 1.15;
    }
    .legend {
      display: none;
    }
  }
</style>
