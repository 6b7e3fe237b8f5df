import { routeOf, router } from './router.svelte';
import { t } from '../messages/messages.svelte';

/** Where the arrow at the top of a screen leads. */
export interface WayBack {
  label: string;
  href: string;
  onclick?: (event: MouseEvent) => void;
}

export const TO_MENU: WayBack = {
  get label() {
    return t('common.menu');
  },
  href: '#menu',
};

const OPENERS = ['game', 'online', 'games', 'open', 'learn', 'puzzles', 'review', 'analysis', 'openings', 'editor'];

/** To the screen that opened this one, as it was left. */
export function toOpener(): WayBack {
  const { opener, route } = router;
  const { name } = routeOf(opener);
  if (!OPENERS.includes(name) || name === route.name) return TO_MENU;
  return {
    label: t('app.backTo', { screen: name }),
    href: opener,
    onclick(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      // Following the link would make this screen the opener's opener, and the two would lead only to each other.
      event.preventDefault();
      history.back();
    },
  };
}
