<script lang="ts" module>
  const PATHS = {
    undo: 'M8 5 3 10l5 5M3 10h11a5.5 5.5 0 0 1 0 11h-3',
    hint: 'M9 18h6M10 21.5h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0C18 12 15 13 15 15z',
    resign: 'M5 22V3M5 4c5-3 8 3 14 0v10c-6 3-9-3-14 0',
    turn: 'M20 13a8 8 0 1 1-2.5-6.5L20 9M20 3v6h-6',
    check: 'm4 13 5 5L20 6',
    forward: 'm5 5 7 7-7 7M13 5l7 7-7 7',
    back: 'm15 5-7 7 7 7',
    close: 'M6 6l12 12M18 6 6 18',
    help: 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zM9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 2M12 17.5v.1',
    list: 'M4 6h16M4 12h16M4 18h10',
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 18px;
    height: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
