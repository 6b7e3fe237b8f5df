import { routeOf, router } from './router.svelte';

/** Where the arrow at the top of a screen leads. */
export interface WayBack {
  label: string;
  href: string;
  onclick?: (event: MouseEvent) => void;
}

export const TO_MENU: WayBack = { label: 'Menu', href: '#menu' };

const LABELS = new Map([
  ['game', 'the game'],
  ['online', 'the game'],
  ['games', 'My games'],
  ['open', 'the record'],
  ['learn', 'the lessons'],
  ['puzzles', 'the puzzle'],
  ['review', 'the review'],
  ['analysis', 'the analysis'],
  ['openings', 'the openings'],
  ['editor', 'the editor'],
]);

/** To the screen that opened this one, as it was left. */
export function toOpener(): WayBack {
  const { opener, route } = router;
  const { name } = routeOf(opener);
  const label = LABELS.get(name);
  if (!label || name === route.name) return TO_MENU;
  return {
    label: `Back to ${label}`,
    href: opener,
    onclick(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      // Following the link would make this screen the opener's opener, and the two would lead only to each other.
      event.preventDefault();
      history.back();
    },
  };
}
