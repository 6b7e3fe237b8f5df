<!-- A player's rating after each rated game. Pointing at it shows a day's figure. -->
<script lang="ts">
  import { clamp } from '../../../lib/cells';
  import { t } from '../../../lib/messages/messages.svelte';
  import type { Profile } from '../net/protocol';
  import { linesAround } from './scale';
  import { dayOf } from './words';

  /** It has at least two points. */
  const { history }: Pick<Profile, 'history'> = $props();

  const HEIGHT = 160;
  const EDGE = 8;
  /** Room for the lines' figures. */
  const LEFT = 40;

  let width = $state(260);
  let pointed = $state<number | null>(null);

  const ratings = $derived(history.map(({ rating }) => Math.round(rating)));
  const lines = $derived(linesAround(ratings));
  const [bottom, top] = $derived([Math.min(...lines), Math.max(...lines)]);
  const last = $derived(history.length - 1);
  const marked = $derived(Math.min(pointed ?? last, last));

  const x = (index: number) => LEFT + (index / last) * (width - LEFT - EDGE);
  const y = (rating = 0) => EDGE + ((top - rating) / (top - bottom)) * (HEIGHT - 2 * EDGE);
  const dayAt = (index: number) => dayOf(history[index]?.at ?? 0);
  const path = $derived(ratings.map((rating, index) => `${index ? 'L' : 'M'}${x(index)} ${y(rating)}`).join(''));

  function point({ clientX, currentTarget }: PointerEvent & { currentTarget: Element }) {
    const share = (clientX - currentTarget.getBoundingClientRect().left - LEFT) / (width - LEFT - EDGE);
    pointed = clamp(Math.round(share * last), 0, last);
  }
</script>

<div
  class="graph"
  role="img"
  aria-label={t('player.graph', { from: ratings[0] ?? 0, to: ratings[last] ?? 0, best: Math.max(...ratings) })}
  bind:clientWidth={width}
  onpointerdown={point}
  onpointermove={point}
  onpointerleave={({ pointerType }) => pointerType === 'mouse' && (pointed = null)}
>
  <svg height={HEIGHT}>
    {#each lines as rating (rating)}
      <line x1={LEFT} x2={width - EDGE} y1={y(rating)} y2={y(rating)} />
      <text x={LEFT - 6} y={y(rating)}>{rating}</text>
    {/each}
    <path class="under" d="{path}V{y(bottom)}H{LEFT}z" />
    <path class="rating" d={path} />
    <circle cx={x(marked)} cy={y(ratings[marked])} r="4.5" />
  </svg>
  <p class="soft" style:margin-left="{LEFT}px">
    {#if pointed !== null}
      <span class="pointed">{dayAt(marked)} · <b>{ratings[marked]}</b></span>
    {:else}
      {#if dayAt(0) !== dayAt(last)}<span>{dayAt(0)}</span>{/if}
      <span class="latest">{dayAt(last)}</span>
    {/if}
  </p>
</div>

<style>
  .graph {
    font-size: 0.875rem;
    touch-action: pan-y;
  }
  svg {
    display: block;
    width: 100%;
  }
  line {
    stroke: var(--border);
  }
  text {
    fill: var(--text-soft);
    text-anchor: end;
    dominant-baseline: central;
  }
  .under {
    fill: var(--gold);
    opacity: 0.12;
  }
  .rating {
    fill: none;
    stroke: var(--gold);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--gold);
  }
  p {
    display: flex;
  }
  .latest {
    margin-left: auto;
  }
  .pointed {
    margin-inline: auto;
    color: var(--text);
  }
</style>
