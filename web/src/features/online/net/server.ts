/** Where the server is: beside the page, whatever path a proxy has put that under. */
import * as v from 'valibot';
import type { Network } from './connection.svelte';
import { infoSchema, PROTOCOL, type Info } from './protocol';

const PATIENCE_MS = 6000;

const get = (path: string) => fetch(path, { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) });

const isUnavailable = ({ status }: Response) => status >= 500 || status === 429;

export const network: Network = {
  // A 404 counts as up, as a proxy may keep /healthz to itself.
  isUp: () =>
    get('healthz').then(
      (response) => !isUnavailable(response),
      () => false,
    ),
  dial() {
    const address = new URL('api/socket', location.href);
    address.protocol = address.protocol.replace('http', 'ws');
    return new WebSocket(address);
  },
};

/** `static` is a host that has the app's files and no game server. */
export type Absence = 'static' | 'unreachable' | 'incompatible';

export async function fetchInfo(): Promise<Info | Absence> {
  try {
    const response = await get('api/info');
    if (isUnavailable(response)) return 'unreachable';
    const json = v.safeParse(v.pipe(v.string(), v.parseJson()), await response.text()).output;
    if (!v.is(v.object({ protocol: v.number() }), json)) return 'static';
    return json.protocol === PROTOCOL && v.is(infoSchema, json) ? json : 'incompatible';
  } catch {
    return 'unreachable';
  }
}

const isLoopback = ({ hostname }: URL) => /^(.+\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname);

/** The app's addresses for other devices. There are none when only this computer can reach it. */
export function addressesForOthers({ local_only, addresses }: Info, page: string): string[] {
  const here = new URL('#', page);
  // A page that came by any other name came through a network or a proxy, and so can another device's.
  if (!isLoopback(here)) return [here.origin + here.pathname];
  return local_only ? [] : addresses;
}

/** Unlike `crypto.subtle` and `randomUUID`, this works on a page that came over plain HTTP. */
export function drawSecret(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
