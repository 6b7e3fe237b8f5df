<script lang="ts">
  import { generate } from 'lean-qr';
  import { toSvgPath } from 'lean-qr/extras/svg';

  const { text, label }: { text: string; label: string } = $props();

  /** The blank margin that scanners need. */
  const QUIET = 4;
  const code = $derived(generate(text));
  const side = $derived(code.size + 2 * QUIET);
</script>

<svg viewBox="{-QUIET} {-QUIET} {side} {side}" role="img" aria-label={label}><path d={toSvgPath(code)} /></svg>

<style>
  /* Dark on light in both themes, as some scanners read nothing else. */
  svg {
    display: block;
    border-radius: var(--radius);
    background: #fffaf0;
    fill: #1b1408;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
