<script lang="ts">
  import type { Pace } from '../pace';
  import { briefPace } from '../words';

  const { pace }: { pace: Pace } = $props();
</script>

<span>{briefPace(pace)}</span>

<style>
  span {
    display: grid;
    place-items: center;
    width: 4.6rem;
    padding: 0 6px;
    min-height: 44px;
    border-radius: var(--radius);
    background: var(--panel-raised);
    color: var(--gold);
    font-weight: 700;
    line-height: 1;
    text-align: center;
  }
</style>
