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
    settings: 'M3 7h10M19 7h2M3 17h2M11 17h10M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6z',
    next: 'm9 5 7 7-7 7',
    first: 'M6 5v14M18 5l-7 7 7 7',
    last: 'M18 5v14M6 5l7 7-7 7',
    play: 'M7 4v16l13-8z',
    stop: 'M6 6h12v12H6z',
    retry: 'M4 13a8 8 0 1 0 2.5-6.5L4 9M4 3v6h6',
    eye: 'M2 12q10-13 20 0-10 13-20 0zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z',
    graph: 'M3 3v18h18M7 15l4-6 4 3 5-7',
    search: 'M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15 15l6 6',
    edit: 'm4 20 1-5L16 4l4 4L9 19zM14 6l4 4',
    link: 'M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2',
    picture: 'M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9v.1',
    download: 'M12 3v12M7 10l5 5 5-5M4 20h16',
    upload: 'M12 16V4M7 9l5-5 5 5M4 20h16',
    folder: 'M3 5h6l2 3h10v11H3z',
    bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
    book: 'M12 6q-4-3-9-1v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14',
    learn: 'M2 9l10-5 10 5-10 5zM6 11v6q6 4 12 0v-6',
    puzzle: 'M4 4h8v8h8v8H4zM16 4h4v4h-4z',
    star: 'm12 3 2.7 6 6.3.6-4.8 4.3 1.5 6.4-5.7-3.4-5.7 3.4 1.5-6.4L3 9.6 9.3 9z',
    more: 'M5 12v.1M12 12v.1M19 12v.1',
    globe: 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zM2 12h20M12 2c-6 6-6 14 0 20 6-6 6-14 0-20',
    say: 'M4 4h16v12H11l-5 4v-4H4z',
    phone: 'M7 2h10v20H7zM12 18v.1',
    clock: 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zM12 7v5l3 3',
    swap: 'M4 8h16l-4-4M20 16H4l4 4',
    equal: 'M5 9h14M5 15h14',
    pause: 'M8 5v14M16 5v14',
    people: 'M8 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 14.5a6 6 0 0 1 4 5.5',
    list: 'M4 6h16M4 12h16M4 18h10',
    person: 'M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21a8 7 0 0 1 16 0',
    trophy: 'M7 3h10v7a5 5 0 0 1-10 0zM7 5H3q0 6 4 6M17 5h4q0 6-4 6M12 15v6M8 21h8',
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
