<!-- What a finished match did to the rating, or why it did nothing. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import type { SavedGame } from '../../model/games/savedGame';
  import { whyUnrated } from '../../model/ratings/matches';
  import { signed, type Step } from '../../model/ratings/rating';

  const { saved, step, children }: { saved: SavedGame; step: Step | undefined; children: Snippet } = $props();
  const reason = $derived(whyUnrated(saved) ?? (saved.helped ? 'helped' : null));
</script>

{#if step}
  <div class="rating">
    <a href="#progress">
      {t('rating.yours')}
      <strong>{step.rating}</strong>
      <span class={{ up: step.change > 0, down: step.change < 0 }}>{signed(step.change)}</span>
    </a>
    {@render children()}
  </div>
{:else if reason}
  <p class="soft">{t(`rating.unrated.${reason}`)}</p>
{/if}

<style>
  .rating {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    align-items: center;
    justify-content: space-between;
  }
  a {
    align-content: center;
    min-height: var(--target);
    color: inherit;
    text-decoration: none;
  }
  strong {
    color: var(--gold);
    font-size: 1.35em;
    text-decoration: underline;
    text-decoration-thickness: 1px;
    text-underline-offset: 3px;
  }
  .up {
    color: var(--good);
  }
  .down {
    color: var(--bad);
  }
  .rating :global(.button) {
    padding-inline: 0.6em;
  }
</style>
