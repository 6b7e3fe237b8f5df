<!-- The buildings that each side could not place. -->
<script lang="ts">
  import type { Kind } from '../../core/names';
  import { t } from '../../lib/messages/messages.svelte';
  import { endedEarly } from '../../core/result';
  import { shapeOf } from '../../core/core';
  import { COLOURS } from '../../core/types';
  import type { MatchView } from './matchView';
  import Miniature from '../../board/Miniature.svelte';

  const { game }: { game: MatchView } = $props();
  const { core } = $derived(game);
  const { position } = $derived(game.match);

  const leftOver = $derived(
    COLOURS.map((colour) => ({
      colour,
      kinds: position.supply[colour].flatMap(({ kind, copies }) => Array<Kind>(copies).fill(kind)),
    })).filter(({ kinds }) => kinds.length > 0 && !endedEarly(game.match)),
  );
</script>

{#each leftOver as { colour, kinds } (colour)}
  <div class="left-over" role="img" aria-label={t('match.leftOverSpoken', { colour, kinds })}>
    <span>{t('match.leftOver', { colour })}</span>
    <div>
      {#each kinds as kind, index (index)}
        <Miniature {kind} {colour} cells={shapeOf(core, colour, kind)} />
      {/each}
    </div>
  </div>
{/each}

<style>
  .left-over {
    display: grid;
    grid-template-columns: 5.6em 1fr;
    gap: 8px;
    align-items: center;
    padding: 4px 10px;
    border-radius: var(--radius);
    background: var(--felt);
    font-size: 0.95rem;
    line-height: 1.1;
  }
  .left-over div {
    display: grid;
    grid-template-columns: repeat(auto-fill, 46px);
    gap: 2px;
  }
  @media (orientation: portrait), (max-height: 520px) {
    .left-over {
      padding-block: 1px;
      font-size: 0.85rem;
    }
    .left-over div {
      grid-template-columns: repeat(auto-fill, 32px);
    }
  }
</style>
