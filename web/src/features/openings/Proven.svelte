<!-- Which openings are proven wins, and what it would take to prove them all. -->
<script lang="ts">
  import proofs from '#data/proofs.json';
  import { t } from '../../lib/messages/messages.svelte';
  import Rich from '../../lib/messages/Rich.svelte';
  import Command from '../../lib/widgets/Command.svelte';
  import type { Core } from '../../core/core';
  import { stepsFrom } from '../../core/step';
  import type { Colour } from '../../core/types';
  import MiniBoard from '../../board/MiniBoard.svelte';
  import { openingsLink, startOf } from './line';
  import { seenFrom } from './proofs';
  import { costInWords, middleOf } from './words';

  const { core, first }: { core: Core; first: Colour } = $props();

  const lines = $derived(
    proofs.theorems.map((theorem) => {
      const moves = seenFrom(first, theorem.moves.split(' '));
      const steps = stepsFrom(core, startOf(core, first), moves);
      return {
        moves,
        claim: t('openings.provenLine', { count: moves.length - 1, margin: theorem.margin }),
        place: steps[0] && middleOf(steps[0].outcome.built),
        position: steps.at(-1)?.after,
      };
    }),
  );
  const claims = $derived(new Set(lines.map(({ claim }) => claim)));
</script>

<details class="surface">
  <summary>{t('openings.isProven')}</summary>
  <div>
    <p><Rich key="openings.notSolved" given={costInWords(proofs.whole)} /></p>
    {#if lines.length > 0}
      <p>{t('openings.provenLines', { first })}</p>
      {#each claims as claim (claim)}
        <p class="soft">{claim}</p>
        <ul aria-label={claim}>
          {#each lines.filter((line) => line.claim === claim) as { moves, place, position } (moves.join())}
            <li>
              <a href={openingsLink(first, moves)}><strong>{place}</strong><MiniBoard {position} /></a>
            </li>
          {/each}
        </ul>
      {/each}
    {/if}
    <p>{t('openings.finishProof')}</p>
    <!-- Not a message: a command -->
    <Command>cathedral prove whole-game --for dark --at-least 1 --via "cathedral-dask --scheduler ADDRESS"</Command>
  </div>
</details>

<style>
  details {
    margin-top: 8px;
    padding-inline: clamp(12px, 1.4vw, 20px);
  }
  summary {
    font-weight: 700;
    cursor: pointer;
  }
  summary::marker {
    color: var(--gold);
  }
  div {
    display: grid;
    gap: 8px;
    padding-bottom: 14px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.5rem, 1fr));
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    display: block;
    color: var(--text);
    text-align: center;
    text-decoration: none;
  }
  @media (hover: hover) {
    a:hover {
      color: var(--gold);
    }
  }
</style>
