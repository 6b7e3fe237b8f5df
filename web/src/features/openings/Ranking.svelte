<!-- Every place for the cathedral, the fairest first. -->
<script lang="ts" module>
  /** The place last opened, which the list comes back to. */
  const last: { move?: string } = {};
</script>

<script lang="ts">
  import { router } from '../../lib/router/router.svelte';
  import { opponentOf } from '../../core/core';
  import { COLOURS, type Colour, type Findings } from '../../core/types';
  import MiniBoard from '../../board/MiniBoard.svelte';
  import Page from '../../lib/widgets/Page.svelte';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import { capitalised } from '../../lib/words';
  import { openingsLink } from './line';
  import { measured, signed, middleOf } from './words';

  const { findings, first }: { findings: Findings; first: Colour } = $props();

  const SIDES = COLOURS.map((value) => ({ value, label: capitalised(value) }));
  const territory = { dark: [], light: [] };

  function returnTo(card: HTMLElement) {
    delete last.move;
    card.focus({ preventScroll: true });
    card.scrollIntoView({ block: 'center' });
  }
</script>

<Page title="Openings">
  <section class="surface summary">
    <div>
      <h2>What is the first move worth?</h2>
      <p>
        When the engine plays itself, the first builder’s lead at the end of a round is
        <strong>{measured(findings.standard)}</strong> squares. Under the Balanced rules it is
        <strong>{measured(findings.balanced)}</strong>.
      </p>
      <p class="soft">
        Here is where {capitalised(opponentOf(first))} can put the cathedral, the fairest first, with
        {capitalised(first)}’s lead in squares. All are estimates.
      </p>
    </div>
    <Segmented
      legend="Who builds first"
      choices={SIDES}
      value={first}
      onchange={(to: Colour) => router.go(openingsLink(to))}
    />
  </section>
  <ol aria-label="The cathedral’s places, the fairest first">
    {#each findings.placements as { piece, searched, played }, rank (piece.move)}
      <li>
        <a
          class="surface"
          href={openingsLink(first, [piece.move])}
          onclick={() => (last.move = piece.move)}
          {@attach piece.move === last.move && returnTo}
        >
          <span class="figures"><strong>{middleOf(piece)}</strong> <span class="soft">No. {rank + 1}</span></span>
          <MiniBoard position={{ pieces: [piece], territory }} ruled />
          <span class="figures">
            <span class="soft small">Search</span> <strong class="lead">{signed(searched, 2)}</strong>
          </span>
          <span class="figures soft small"><span>Self-play</span> <span>{measured(played)}</span></span>
        </a>
      </li>
    {/each}
  </ol>
</Page>

<style>
  .summary {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 32px;
    align-items: end;
    padding: clamp(12px, 1.4vw, 20px);
  }
  .summary > div {
    display: grid;
    flex: 4 1 24rem;
    gap: 6px;
  }
  .summary > :global(fieldset) {
    flex: 1 1 12rem;
  }
  h2,
  .lead {
    color: var(--gold);
  }
  h2 {
    font-size: clamp(1.1rem, 2vw, 1.5rem);
  }
  strong {
    white-space: nowrap;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.4rem, 1fr));
    gap: 8px;
    margin: 12px 0 0;
    padding: 0;
    list-style: none;
  }
  a {
    display: block;
    padding: 6px 6px 8px;
    color: var(--text);
    text-decoration: none;
  }
  @media (hover: hover) {
    a:hover {
      border-color: var(--gold);
    }
  }
  .figures {
    display: flex;
    justify-content: space-between;
    align-items: baseline;
    padding-inline: 3px;
    white-space: nowrap;
  }
  .small {
    font-size: 0.85rem;
  }
</style>
