<!-- Every place for the cathedral, the fairest first. -->
<script lang="ts" module>
  /** The place last opened, which the list comes back to. */
  const last: { move?: string } = {};
</script>

<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import { router } from '../../lib/router/router.svelte';
  import { opponentOf, type Core } from '../../core/core';
  import { COLOURS, type Colour, type Findings } from '../../core/types';
  import MiniBoard from '../../board/MiniBoard.svelte';
  import Rich from '../../lib/messages/Rich.svelte';
  import Page from '../../lib/widgets/Page.svelte';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import { openingsLink } from './line';
  import Proven from './Proven.svelte';
  import { measured, signed, middleOf } from './words';

  const { core, findings, first }: { core: Core; findings: Findings; first: Colour } = $props();

  const sides = $derived(COLOURS.map((colour) => ({ value: colour, label: t('common.colour', { colour }) })));
  const territory = { dark: [], light: [] };

  function returnTo(card: HTMLElement) {
    delete last.move;
    card.focus({ preventScroll: true });
    card.scrollIntoView({ block: 'center' });
  }
</script>

<Page title={t('openings.title')}>
  <section class="surface summary">
    <div>
      <h2>{t('openings.question')}</h2>
      <p>
        <Rich
          key="openings.answer"
          given={{ standard: measured(findings.standard), balanced: measured(findings.balanced) }}
        />
      </p>
      <p class="soft">
        {t('openings.intro', { placer: opponentOf(first), first })}
      </p>
    </div>
    <Segmented
      legend={t('record.first')}
      choices={sides}
      value={first}
      onchange={(to: Colour) => router.go(openingsLink(to))}
    />
  </section>
  <Proven {core} {first} />
  <ol aria-label={t('openings.places')}>
    {#each findings.placements as { piece, searched, played }, rank (piece.move)}
      <li>
        <a
          class="surface"
          href={openingsLink(first, [piece.move])}
          onclick={() => (last.move = piece.move)}
          {@attach piece.move === last.move && returnTo}
        >
          <span class="figures">
            <strong>{middleOf(piece)}</strong> <span class="soft">{t('openings.rank', { rank: rank + 1 })}</span>
          </span>
          <MiniBoard position={{ pieces: [piece], territory }} ruled />
          <span class="figures">
            <span class="soft small">{t('openings.search')}</span> <strong class="lead">{signed(searched, 2)}</strong>
          </span>
          <span class="figures soft small"><span>{t('openings.selfPlay')}</span> <span>{measured(played)}</span></span>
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
  p :global(b) {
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
