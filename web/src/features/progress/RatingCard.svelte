<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import { signed } from '../../model/ratings/rating';
  import RatingGraph from './RatingGraph.svelte';

  interface Props extends ComponentProps<typeof RatingGraph> {
    title: string;
    /** How many results there are, or how to get the first. */
    summary: string;
    children: Snippet;
  }

  const { title, summary, rating, marks, children }: Props = $props();
  const latest = $derived(rating.history.at(-1));
</script>

<section class="surface" aria-label={title}>
  <header>
    <h2>{title}</h2>
    {#if latest}
      <p class="figure">
        <strong>{latest.rating}</strong>
        <span class={{ up: latest.change > 0, down: latest.change < 0 }}>{signed(latest.change)}</span>
      </p>
    {/if}
  </header>
  <p class="soft">{summary} {latest && rating.isProvisional ? t('rating.provisional') : ''}</p>
  {#if latest}<RatingGraph {rating} {marks} />{/if}
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: clamp(12px, 1.6vw, 20px);
  }
  header {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    color: var(--gold);
    font-size: clamp(1.05rem, 2vw, 1.5rem);
  }
  .soft {
    font-size: 1rem;
    line-height: 1.15;
  }
  .figure {
    line-height: 1;
    white-space: nowrap;
  }
  strong {
    font-size: 2rem;
  }
  .up {
    color: var(--good);
  }
  .down {
    color: var(--bad);
  }
</style>
