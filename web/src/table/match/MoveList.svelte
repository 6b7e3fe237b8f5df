<!-- The story of the round so far. -->
<script lang="ts">
  import { areaInWords } from '../../core/rulings';
  import { t } from '../../lib/messages/messages.svelte';
  import { pivotOf, squareName } from '../../lib/cells';
  import Crest from '../../board/Crest.svelte';
  import type { MatchView } from './matchView';
  import { skipNotice } from './narration';

  const { game }: { game: MatchView } = $props();
  const newestFirst = $derived([...game.match.turns.entries()].reverse());
</script>

<ol>
  {#each newestFirst as [index, { mover, built, areas, skipped }] (index)}
    <li>
      <Crest colour={mover} />
      <span>
        <strong>
          {t('match.move', { colour: mover, kind: built.kind, square: squareName(pivotOf(built.cells)) })}
        </strong>
        {areas.map(areaInWords).join(' ')}
        {skipped ? skipNotice(game, skipped) : ''}
      </span>
    </li>
  {/each}
</ol>

<style>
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
    ol {
      gap: 0;
      font-size: 0.85rem;
      line-height: 1.2;
    }
  }
</style>
