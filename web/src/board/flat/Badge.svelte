<!-- A small sign on a piece. -->
<script lang="ts">
  import { SQUARE } from '../art/render';
  import { pivotOf, type Cell } from '../../lib/cells';
  import type { Sign } from '../badges';

  const SIGNS: Record<Sign, string> = {
    last: 'M-7,13V-13L13,-6L-7,2',
    shielded: 'M0,-13L11,-9V1Q11,9 0,14Q-11,9 -11,1V-9Z',
    target: 'M0,13V-12M-10,-3L0,-13L10,-3',
    endangered: 'M0,-12V3M0,11V11.5',
    named: 'M0,-13L11,-9V1Q11,9 0,14Q-11,9 -11,1V-9Z',
    refused: 'M-9,-9L9,9M9,-9L-9,9',
  };

  const { sign, cells }: { sign: Sign; cells: readonly Cell[] } = $props();
  const at = $derived(pivotOf(cells));
</script>

<g class="badge sign-{sign}" transform="translate({(at.x + 0.5) * SQUARE} {(at.y + 0.45) * SQUARE})">
  <circle r="22" />
  <path d={SIGNS[sign]} />
</g>

<style>
  circle {
    fill: var(--panel);
    stroke: var(--text);
    stroke-width: 2.5;
  }
  path {
    fill: none;
    stroke: var(--text);
    stroke-width: 4.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .sign-last path,
  .sign-shielded path {
    fill: var(--gold);
    stroke: var(--gold);
    stroke-width: 3;
  }
  .sign-target circle,
  .sign-endangered circle,
  .sign-refused circle {
    fill: var(--mark-illegal);
  }
</style>
