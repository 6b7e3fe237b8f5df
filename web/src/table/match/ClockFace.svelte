<script lang="ts">
  import { clockFace } from '../../model/clock';

  interface Props {
    label: string;
    /** In milliseconds. */
    left: number;
    running: boolean;
    low: boolean;
    /** It may have run on since it showed this. */
    unknown?: boolean;
    face?: (left: number) => string;
  }

  const { label, left, running, low, unknown = false, face = clockFace }: Props = $props();
</script>

<span class={['clock', { running, low, unknown }]} role="timer" aria-label={label}>
  {face(Math.max(0, left))}{unknown ? '?' : ''}
</span>

<style>
  .clock {
    min-width: 3.1em;
    margin: -0.1em -0.3em -0.1em 0;
    padding: 0.06em 0.3em;
    border-radius: 6px;
    background: var(--page);
    font-size: 1.25em;
    font-variant-numeric: lining-nums tabular-nums;
    font-weight: 700;
    line-height: 1.05;
    text-align: center;
  }
  .running {
    background: var(--brass);
    color: var(--on-brass);
  }
  .unknown {
    color: var(--text-soft);
    font-weight: 400;
  }
  .low {
    color: var(--bad);
  }
  .low.running {
    background: #b3261e;
    color: #fff;
  }
</style>
