<!-- The margin by which the round should end, after each move. Dark's lead is drawn upwards. -->
<script lang="ts">
  import { clamp } from '../../lib/cells';
  import Crest from '../../board/Crest.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import Rich from '../../lib/messages/Rich.svelte';
  import { estimateOf, inWords } from '../../table/study/estimate';
  import { isSerious } from './grades';
  import type { Review } from './review.svelte';
  import { positionAt } from '../../model/rounds';

  const { review }: { review: Review } = $props();
  const { round, survey, moves, at } = $derived(review);

  const SCALE_STEP = 5;
  const INSET = 7;
  let width = $state(300);
  let height = $state(100);

  const expected = $derived(
    Array.from({ length: moves.length + 1 }, (_, turns) => survey.evaluationOf(positionAt(round, turns))),
  );
  const margins = $derived(expected.map((value) => value?.margin));
  const reach = $derived(SCALE_STEP * Math.ceil(Math.max(1, ...margins.map((m) => Math.abs(m ?? 0))) / SCALE_STEP));
  const xOf = (turns: number) => INSET + (turns / moves.length) * (width - 2 * INSET);
  const yOf = (margin: number) => height / 2 - (margin / reach) * (height / 2 - INSET);

  /** The line stops at the first position that is not analysed yet. */
  const known = $derived(margins.includes(undefined) ? margins.indexOf(undefined) : margins.length);
  const line = $derived(margins.slice(0, known).map((margin, turns) => `${xOf(turns)},${yOf(margin ?? 0)}`));
  const area = $derived(`${xOf(0)},${yOf(0)} ${line.join(' ')} ${xOf(Math.max(0, known - 1))},${yOf(0)}`);

  const reading = $derived.by(() => {
    const value = expected[at];
    return value ? inWords(estimateOf({ mover: 'dark', ...value })) : '';
  });

  function scrub(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (event.buttons !== 1) return;
    const x = event.clientX - event.currentTarget.getBoundingClientRect().left;
    const to = clamp(Math.round(((x - INSET) / (width - 2 * INSET)) * moves.length), 0, moves.length);
    if (to !== at || event.type === 'pointerdown') review.goTo(to);
  }

  function onkeydown(event: KeyboardEvent) {
    const to = { ArrowLeft: at - 1, ArrowDown: at - 1, ArrowRight: at + 1, ArrowUp: at + 1, Home: 0, End: Infinity }[
      event.key
    ];
    if (to === undefined) return;
    event.preventDefault();
    review.goTo(to);
  }

  const id = $props.id();
</script>

<div
  class="graph"
  role="slider"
  tabindex="0"
  aria-label={t('review.graph')}
  aria-valuemin="0"
  aria-valuemax={moves.length}
  aria-valuenow={at}
  aria-valuetext={t('review.graphAt', { at, reading })}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointerdown={scrub}
  onpointermove={scrub}
  {onkeydown}
>
  <svg aria-hidden="true">
    <clipPath id="{id}-upper"><rect {width} height={height / 2} /></clipPath>
    <polygon class="side material-light" points={area} />
    <polygon class="side material-dark" points={area} clip-path="url(#{id}-upper)" />
    <path class="level" d="M0,{height / 2}H{width}" />
    <polyline points={line.join(' ')} />
    <path class="here" d="M{xOf(at)},0V{height}" />
    {#each moves.slice(0, Math.max(0, known - 1)) as { number, judgement } (number)}
      {#if judgement && isSerious(judgement)}
        <circle cx={xOf(number)} cy={yOf(margins[number] ?? 0)} r={judgement.grade === 'blunder' ? 5.5 : 3.5} />
      {/if}
    {/each}
  </svg>
  <span class="upper"><Crest colour="dark" /> +{reach}</span>
  <span class="lower"><Crest colour="light" /> +{reach}</span>
</div>
<p class="reading soft"><Rich key="review.expected" given={{ reading: reading || '…' }} /></p>

<style>
  .graph {
    position: relative;
    height: clamp(76px, 17dvh, 170px);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--panel);
    outline-offset: -2px;
    cursor: pointer;
    touch-action: pan-y;
    user-select: none;
  }
  svg {
    width: 100%;
    height: 100%;
  }
  .side {
    fill: var(--roof);
  }
  .level {
    stroke: var(--text-soft);
    stroke-dasharray: 3 4;
  }
  polyline {
    fill: none;
    stroke: var(--text);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .here {
    stroke: var(--gold);
    stroke-width: 2;
  }
  circle {
    fill: var(--mark-illegal);
    stroke: var(--text);
    stroke-width: 1.5;
  }
  span {
    position: absolute;
    left: 12px;
    padding: 0 3px;
    border-radius: 4px;
    background: var(--panel);
    font-size: 0.8rem;
  }
  .upper {
    top: 3px;
  }
  .lower {
    bottom: 3px;
  }
  .reading {
    margin-top: -4px;
    font-size: 0.9rem;
  }
  .reading :global(b) {
    color: var(--text);
  }
  @media (orientation: portrait) {
    .graph {
      height: clamp(60px, 8dvh, 150px);
    }
  }
</style>
