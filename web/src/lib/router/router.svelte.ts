export type Parameters = Record<string, string | number | null | undefined>;

/** `#name?key=value`. The punctuation of moves and rules stays readable, and empty parameters are left out. */
export function linkTo(name: string, parameters: Parameters = {}): string {
  const readable = (value: string | number) =>
    encodeURIComponent(value)
      .replace(/%(2C|2F|3A|3B|3D)/g, decodeURIComponent)
      .replaceAll('%20', '+');
  const query = Object.entries(parameters).flatMap(([key, value]) =>
    value === null || value === undefined || value === '' ? [] : [`${key}=${readable(value)}`],
  );
  return `#${name}${query.length > 0 ? `?${query.join('&')}` : ''}`;
}

export interface Route {
  name: string;
  parameters: URLSearchParams;
}

export function routeOf(hash: string): Route {
  const [, name = '', query = ''] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- a route never changes
  return { name, parameters: new URLSearchParams(query) };
}

/** The address says which screen is open, so that a reload, the back button and a shared link all work. */
class Router {
  /** A new object for each visit, and the screen is made anew for each. */
  route = $state.raw(routeOf(globalThis.location?.hash ?? ''));
  #address = globalThis.location?.hash ?? '';

  constructor() {
    if (globalThis.history) this.#rememberOpener('');
  }

  /** The address of the history's previous entry, if this app made it. It outlasts a reload. */
  get opener(): string {
    return (history.state as { opener?: string } | null)?.opener ?? '';
  }

  /** To be called when the address changes. */
  follow(): void {
    this.#rememberOpener(this.#address);
    this.#address = location.hash;
    this.route = routeOf(location.hash);
  }

  go(link: string): void {
    if (location.hash !== link) history.pushState(null, '', link);
    this.follow();
  }

  /** Like `go`, but in place of the open screen, so the way back stays the same. */
  replace(link: string): void {
    this.note(link);
    this.follow();
  }

  /** Keeps the address in step with the open screen, without a visit or an entry in the history. */
  note(link: string): void {
    if (location.hash !== link) history.replaceState(history.state, '', link);
    this.#address = location.hash;
  }

  /** Only a new entry has no state. */
  #rememberOpener(opener: string): void {
    if (history.state === null) history.replaceState({ opener }, '');
  }
}

export const router = new Router();
