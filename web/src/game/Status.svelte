<!-- Whose turn it is, what to do, and either the hint or the story of the round so far. -->
<script lang="ts">
  import type { Candidate } from '../core/types';
  import { pivotOf, squareName } from '../grid/cells';
  import HintPanel from '../hint/HintPanel.svelte';
  import Crest from '../ui/Crest.svelte';
  import { capitalised } from '../ui/words';
  import type { Controller } from './controller.svelte';
  import { adviceOf, headlineOf, skipNotice } from './narration';

  interface Props {
    controller: Controller;
    touch: boolean;
    oncandidate: (candidate: Candidate) => void;
  }

  const { controller, touch, oncandidate }: Props = $props();
  const { game, hint } = $derived(controller);
  const advice = $derived(adviceOf(controller, touch));
  const newestFirst = $derived([...game.match.turns.entries()].reverse());
</script>

<section class="status">
  <div class="now" role="status">
    <h2>
      {#if game.mover}<Crest colour={game.mover} />{/if}
      {headlineOf(game)}
    </h2>
    {#key controller.complaint}
      <p class={['advice', advice.tone, { refused: controller.complaint }]}>{advice.text}</p>
    {/key}
  </div>
  <div class="more">
    {#if hint.status !== 'off'}
      <HintPanel {hint} onchoose={oncandidate} />
    {:else}
      <ol aria-label="Moves, newest first">
        {#each newestFirst as [index, { mover, built, areas, skipped }] (index)}
          <li>
            <Crest colour={mover} />
            <span>
              <strong>{capitalised(mover)}: {built.kind} at {squareName(pivotOf(built.cells))}.</strong>
              {areas.map(({ reason }) => reason).join(' ')}
              {skipped ? skipNotice(game, skipped) : ''}
            </span>
          </li>
        {/each}
      </ol>
    {/if}
  </div>
</section>

<style>
  .status {
    display: flex;
    flex-direction: column;
    gap: 6px;
    height: 100%;
    padding: 6px 4px 0;
    overflow: hidden;
  }
  h2 {
    color: var(--gold);
    font-size: 1.35rem;
  }
  .advice {
    min-height: 2.6em;
    margin-top: 4px;
  }
  .good {
    color: var(--good);
    font-weight: 700;
  }
  .bad {
    color: var(--bad);
  }
  .refused {
    animation: shake 0.3s;
  }
  @keyframes shake {
    25%,
    75% {
      translate: 4px;
    }
    50% {
      translate: -4px;
    }
  }
  .more {
    flex: 1;
    min-height: 0;
    padding: 8px 0 10px;
    overflow-y: auto;
    border-top: 1px solid var(--border);
    mask-image: linear-gradient(to top, transparent, black 12px);
  }
  ol {
    display: grid;
    gap: 3px;
    margin: 0;
    padding: 0;
    color: var(--text-soft);
    font-size: 0.95rem;
  }
  li {
    display: flex;
    gap: 0.45em;
    align-items: baseline;
  }
  li :global(svg) {
    translate: 0 0.15em;
  }
  li:first-child {
    color: var(--text);
  }

  @media (orientation: portrait), (max-height: 700px) {
    .status {
      gap: 2px;
      padding-top: 0;
    }
    h2 {
      float: left;
      margin-right: 0.5em;
      font-size: 0.95rem;
    }
    .advice {
      min-height: 1.15em;
      margin-top: 0;
      font-size: 0.95rem;
      line-height: 1.15;
    }
    .more {
      padding: 3px 0 6px;
      mask-image: linear-gradient(to top, transparent, black 8px);
    }
    ol {
      gap: 0;
      font-size: 0.85rem;
      line-height: 1.2;
    }
  }
</style>
