<!-- A rating after each result, against lines for the opponents. -->
<script lang="ts">
  import { locale, t } from '../../lib/messages/messages.svelte';
  import type { Rating } from '../../model/ratings/rating';

  interface Props {
    rating: Rating;
    /** The opponents, from weak to strong. */
    marks: { label: string; rating: number }[];
  }

  const { rating, marks }: Props = $props();

  const MAX_SHOWN = 100;
  /** More dots than this would run together. */
  const MAX_DOTS = 30;
  const REACH = 300;
  const HEIGHT = 170;
  const EDGE = 10;

  let width = $state(300);

  const steps = $derived(rating.history.slice(-MAX_SHOWN));
  const first = $derived(rating.history.at(-MAX_SHOWN - 1)?.rating ?? rating.scale.start);
  const values = $derived([first, ...steps.map((step) => step.rating)]);
  /** It takes in the next opponent up, and the next one down if that is near. */
  const range = $derived.by(() => {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return {
      low: marks.findLast((mark) => mark.rating <= low && mark.rating > low - REACH)?.rating ?? low,
      high: marks.find((mark) => mark.rating > high)?.rating ?? high + 1,
    };
  });
  const lines = $derived(marks.filter((mark) => mark.rating >= range.low && mark.rating <= range.high));

  let labelWidth = $state(0);
  const x = (index: number) => EDGE + (index / steps.length) * (width - labelWidth - 2 * EDGE);
  const y = (value: number) => EDGE + ((range.high - value) / (range.high - range.low)) * (HEIGHT - 2 * EDGE);
  const dayOf = (time = 0) => new Date(time).toLocaleDateString(locale(), { dateStyle: 'medium' });
  const days = $derived(new Set([dayOf(steps[0]?.at), dayOf(steps.at(-1)?.at)]));
</script>

<div
  class="graph"
  role="img"
  aria-label={t('rating.graph', { from: first, to: rating.value, count: steps.length, best: Math.max(...values) })}
  bind:clientWidth={width}
>
  <svg height={HEIGHT}>
    {#each lines as { rating: value } (value)}
      <line x2={width - labelWidth - 4} y1={y(value)} y2={y(value)} />
    {/each}
    <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(' ')} />
    {#each steps as { rating: value, score }, index (index)}
      {#if steps.length <= MAX_DOTS || index === steps.length - 1}
        <circle class={{ won: score === 1, lost: score === 0 }} cx={x(index + 1)} cy={y(value)} r="4" />
      {/if}
    {/each}
  </svg>
  <div class="labels soft" bind:clientWidth={labelWidth}>
    {#each lines as { label, rating: value } (value)}
      <span style:top="{y(value)}px">{label}</span>
    {/each}
  </div>
  <p class="soft" style:margin-right="{labelWidth}px">
    {#each days as day (day)}<span>{day}</span>{/each}
  </p>
</div>

<style>
  .graph {
    position: relative;
    font-size: 0.85rem;
  }
  svg {
    display: block;
    width: 100%;
  }
  line {
    stroke: var(--border);
    stroke-dasharray: 3 3;
  }
  polyline {
    fill: none;
    stroke: var(--gold);
    stroke-width: 2.5;
    stroke-linejoin: round;
    stroke-linecap: round;
  }
  circle {
    fill: var(--gold);
    stroke: var(--gold);
    stroke-width: 2;
  }
  .won {
    fill: var(--good);
    stroke: var(--good);
  }
  /* Hollow, so that colour is not all that tells it from a win. */
  .lost {
    fill: var(--panel);
    stroke: var(--bad);
  }
  .labels {
    position: absolute;
    inset: 0 0 auto auto;
    display: grid;
  }
  .labels span {
    position: relative;
    grid-area: 1 / 1;
    translate: 0 -50%;
  }
  p {
    display: flex;
    justify-content: space-between;
  }
</style>
