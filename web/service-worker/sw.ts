/** The service worker, which keeps the app for offline use. src/lib/offline decides when a new one takes over. */
import { clientsClaim } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { isOnDemand, successors } from '../src/lib/offline/onDemand';

declare const self: ServiceWorkerGlobalScope;

const CACHE = 'cathedral-on-demand';

const files = self.__WB_MANIFEST as PrecacheEntry[];
const offered = files.map(({ url }) => new URL(url, location.href).href).filter(isOnDemand);

/** Another copy of the app, on the same host, shares the caches. */
const isOurs = (url: string) => url.startsWith(`${self.registration.scope}assets/`) && isOnDemand(url);

async function keptFiles(): Promise<{ cache: Cache; url: string }[]> {
  const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const kept = await Promise.all(all.map(async (cache) => (await cache.keys()).map(({ url }) => ({ cache, url }))));
  return kept.flat().filter(({ url }) => isOurs(url));
}

/** So that all that worked offline still does after an update. */
async function fetchSuccessors(): Promise<void> {
  if (!self.registration.active) return;
  const kept = (await keptFiles()).map(({ url }) => url);
  await (await caches.open(CACHE)).addAll(successors(kept, offered));
}

async function dropOutdated(): Promise<void> {
  for (const { cache, url } of await keptFiles())
    if (!offered.includes(url)) await cache.delete(url, { ignoreVary: true });
}

/** A notification's data is its game's address. A page that is there already is best, and a projector won't do. */
async function openGame(address: string): Promise<unknown> {
  const pages = await self.clients.matchAll({ type: 'window' });
  const there = pages.find(({ url }) => url === address);
  const page = await (there ?? pages.find(({ url }) => !url.includes('view=projector')))?.focus();
  return page ? (there ?? page.navigate(address)) : self.clients.openWindow(address);
}

precacheAndRoute(
  files.filter(({ url }) => !isOnDemand(url)),
  { ignoreURLParametersMatching: [/./] },
);
registerRoute(({ url }) => isOurs(url.href), new CacheFirst({ cacheName: CACHE, matchOptions: { ignoreVary: true } }));
clientsClaim();

self.addEventListener('install', (event) => event.waitUntil(fetchSuccessors()));
self.addEventListener('activate', (event) => event.waitUntil(dropOutdated()));
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.data as string));
});
self.addEventListener('message', ({ data }) => {
  if ((data as { type?: string } | null)?.type === 'SKIP_WAITING') void self.skipWaiting();
});
