/** The system's notifications. Only an open page can show them, as the server has no push service. */
import * as v from 'valibot';
import type { App } from '../../../model/app.svelte';
import { router } from '../../../lib/router/router.svelte';
import { onlineLink } from '../../../model/links/online';

/** Browsers have them only for pages from HTTPS or from this computer, and an iPhone only for the installed app. */
export const canNotify = () => isSecureContext && typeof Notification !== 'undefined';

/** The browser's permission is not enough: it may be another page's on this host, and the page can't give it back. */
export const wishIn = ({ storage }: Pick<App, 'storage'>) =>
  storage.keep({ key: 'cathedral.online.notify', version: 1, schema: v.boolean() }, false);

/** The tab that has the focus holds this lock, so that the others know that the player is looking. */
const focusLock = () => `cathedral.focus ${new URL('.', location.href).pathname}`;

/** Returns the way to let go. */
export function holdFocusLock(): () => void {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  if (canNotify()) navigator.locks.request(focusLock(), { mode: 'shared' }, () => released).catch(() => {});
  return release;
}

async function isLooking(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return document.hasFocus() || held.some(({ name }) => name === focusLock());
}

const worker = async () => ('serviceWorker' in navigator ? navigator.serviceWorker.getRegistration() : undefined);

/** Those that were shown without a service worker, by game. */
const shown = new Map<string, Notification>();

/** A game has one at most, however many tabs are open. Nothing comes of it if the browser refuses. */
export async function notify(game: string, title: string, body: string): Promise<void> {
  if (!canNotify() || Notification.permission !== 'granted') return;
  try {
    if (await isLooking()) return;
    const link = onlineLink(game);
    const options = { body, tag: game, icon: 'icon-192.png', data: new URL(link, location.href).href };
    // Phones show only a service worker's.
    const registration = await worker();
    if (registration?.active) return await registration.showNotification(title, options);
    const notification = new Notification(title, options);
    shown.set(game, notification);
    notification.onclick = () => {
      focus();
      if (location.hash !== link) router.go(link);
      notification.close();
    };
  } catch (error) {
    console.warn('No notification could be shown.', error);
  }
}

/** Takes a game's notification away, so that the next one is announced afresh. */
export async function withdraw(game: string): Promise<void> {
  if (!canNotify() || Notification.permission !== 'granted') return;
  shown.get(game)?.close();
  shown.delete(game);
  for (const notification of (await (await worker())?.getNotifications({ tag: game })) ?? []) notification.close();
}
