<script lang="ts">
  import type { Candidate } from '../../core/types';
  import { clamp } from '../../lib/cells';
  import Crest from '../../board/Crest.svelte';
  import { briefly, capitalised, namedApart } from '../../lib/words';
  import type { Hint } from './hint.svelte';

  const { hint, onchoose }: { hint: Hint; onchoose: (candidate: Candidate) => void } = $props();

  const LINE_LENGTH = 4;

  function marginOf({ margin, proven }: Candidate): string {
    const size = Math.abs(margin).toFixed(proven ? 0 : 1);
    return Number(size) === 0 ? size : `${margin > 0 ? '+' : '−'}${size}`;
  }

  // Only a proof is certain.
  const chanceOf = ({ winChance }: Candidate) => `${hint.stake} ${clamp(Math.round(winChance * 100), 1, 99)}%`;

  const names = $derived(namedApart(hint.analysis?.candidates ?? []));
  const replies = $derived(hint.shown?.line.slice(1, LINE_LENGTH) ?? []);
</script>

<section class="hint" aria-label="Hint" aria-busy={hint.status === 'searching'}>
  {#if hint.status === 'failed'}
    <p class="soft">The engine could not give a hint. Close it and ask again.</p>
  {:else if !hint.analysis}
    <p class="soft">Looking for the best move…</p>
  {:else}
    <div class="candidates">
      {#each hint.analysis.candidates as candidate, rank (rank)}
        <button aria-pressed={candidate === hint.shown} onclick={() => onchoose(candidate)}>
          <strong>{capitalised(names[rank] ?? '')}</strong>
          <span>
            {marginOf(candidate)} · {candidate.proven ? 'proven' : chanceOf(candidate)}
          </span>
        </button>
      {/each}
    </div>
    {#if hint.shown && hint.shown.spared.length > 0}
      <p>Leave {hint.shown.move.split('/')[1]} standing.</p>
    {/if}
    {#if replies.length > 0}
      <div class="line" role="group" aria-label="Likely replies">
        Then
        {#each replies as step, index (index)}
          {const marked = $derived(step.move === hint.step?.move)}
          <button
            aria-label="{capitalised(step.mover)}: {briefly(step)}"
            aria-pressed={marked}
            onclick={() => (hint.step = marked ? null : step)}
          >
            <Crest colour={step.mover} />
            {briefly(step)}
          </button>
        {/each}
      </div>
    {/if}
    <p class="soft">
      + is how far ahead you should end the round, and % is your chance to win the {hint.stake}. Choose a move to see
      it. Marks on open ground show its likely owner.
    </p>
  {/if}
  {#if hint.status === 'searching'}<div class="busy"></div>{/if}
</section>

<style>
  .hint {
    display: grid;
    gap: 6px;
    font-size: 0.95rem;
  }
  .candidates {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
  }
  button {
    display: grid;
    padding: 6px 2px;
    border: 1px solid var(--border);
    border-radius: 7px;
    background: var(--panel-raised);
    line-height: 1.15;
    outline-offset: -2px;
  }
  button[aria-pressed='true'] {
    border-color: var(--mark-hint);
    color: var(--mark-hint);
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 4px;
    align-items: baseline;
  }
  .line button {
    display: block;
    padding-inline: 5px;
    white-space: nowrap;
  }
  .busy {
    height: 2px;
    background: var(--mark-hint);
    animation: appear 0.7s infinite alternate;
  }
  @media (orientation: portrait), (max-height: 700px) {
    .hint {
      gap: 2px;
      font-size: 0.85rem;
    }
    button {
      padding-block: 1px;
      line-height: 1.1;
    }
    p {
      line-height: 1.2;
    }
  }
</style>
