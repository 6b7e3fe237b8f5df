import { isOnDemand } from './onDemand';

/** Chromium's offer to install the app, which the DOM's types lack. */
type InstallOffer = Event & { prompt(): Promise<unknown> };

/** Every open page shares this lock, so its holders count the pages. */
const pageLock = () => `cathedral.page ${new URL('.', location.href).pathname}`;

/**
 * The copy of the app that works offline. A new version replaces the old one's files, which an open page may still
 * need. So it waits until every page is closed, or until the only page reloads into it.
 */
class Installation {
  /** Browsers keep a copy only of pages from HTTPS or from this computer. */
  offline = $state<'unavailable' | 'fetching' | 'failed' | 'ready'>('unavailable');
  update = $state<'none' | 'waiting' | 'held-by-other-tabs'>('none');
  installed = $state(matchMedia('(display-mode: standalone)').matches);

  #offer = $state.raw<InstallOffer | null>(null);
  #registration: ServiceWorkerRegistration | undefined;
  #touched = false;

  constructor() {
    addEventListener('beforeinstallprompt', (offer) => (this.#offer = offer as InstallOffer));
    addEventListener('appinstalled', () => (this.installed = true));
    for (const type of ['pointerdown', 'keydown']) {
      addEventListener(type, () => (this.#touched = true), { capture: true, once: true });
    }
  }

  get canInstall(): boolean {
    return this.#offer !== null && !this.installed;
  }

  install(): void {
    void this.#offer?.prompt();
    this.#offer = null;
  }

  async keepOffline(): Promise<void> {
    if (!('serviceWorker' in navigator)) return;
    this.offline = 'fetching';
    try {
      await new Promise((held, refused) => {
        navigator.locks.request(pageLock(), { mode: 'shared' }, () => new Promise(() => held(null))).catch(refused);
      });
      if (!navigator.serviceWorker.controller) {
        navigator.serviceWorker.addEventListener('controllerchange', cacheLoadedFiles, { once: true });
      }
      this.#follow(await navigator.serviceWorker.register('sw.js'));
    } catch {
      this.offline = navigator.serviceWorker.controller ? 'ready' : 'failed';
    }
  }

  /** Reloads into the waiting version, unless another page still runs this one. */
  async applyUpdate(): Promise<void> {
    const { held = [] } = await navigator.locks.query();
    if (held.filter(({ name }) => name === pageLock()).length > 1) {
      this.update = 'held-by-other-tabs';
      return;
    }
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
    waiting.postMessage({ type: 'SKIP_WAITING' });
  }

  #follow(registration: ServiceWorkerRegistration): void {
    this.#registration = registration;
    const look = () => {
      const { installing, waiting, active } = registration;
      installing?.addEventListener('statechange', look);
      this.offline = active ? 'ready' : (installing ?? waiting) ? 'fetching' : 'failed';
      if (!active || !waiting || this.update !== 'none') return;
      this.update = 'waiting';
      // A page that nobody has used yet has nothing to lose.
      if (!this.#touched) void this.applyUpdate();
    };
    registration.addEventListener('updatefound', look);
    look();
    // An installed app can stay open for weeks without a reload. The check fails while offline, which is no fault.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  }
}

/** Made at once, as the browser may offer to install the app before the core has loaded. */
export const installation = new Installation();

/** Some parts are cached when they are fetched, which on a first visit can be before the service worker runs. */
function cacheLoadedFiles(): void {
  for (const { name } of performance.getEntriesByType('resource')) {
    if (isOnDemand(name)) fetch(name).catch(() => {});
  }
}
