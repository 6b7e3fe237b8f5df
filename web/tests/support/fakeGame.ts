/** An online game between a page's session and a server that is worked by hand. It needs fake timers. */
import type { Colour } from '../../src/core/types';
import { newSeat } from '../../src/features/online/keeping';
import type { Terms } from '../../src/features/online/net/protocol';
import { outboxOf } from '../../src/features/online/outbox';
import { OnlineGame } from '../../src/features/online/play/onlineGame.svelte';
import { Session } from '../../src/features/online/play/session.svelte';
import { routeOf, router } from '../../src/lib/router/router.svelte';
import type { Store } from '../../src/lib/storage/slot';
import { Storage } from '../../src/lib/storage/storage.svelte';
import { Seats } from '../../src/model/seats.svelte';
import { core, gameAfter, matchOf } from './core';
import { FakeNetwork } from './fakeSocket';
import { CAPTURE_ROUND } from './rounds';

export const SECRET = 'a'.repeat(32);
export const TERMS: Terms = {
  id: 'g',
  rules: 'standard',
  clock: null,
  previews: true,
  listed: false,
  days: null,
  rated: false,
  public: false,
  tournament: null,
  opponent: null,
  players: { dark: null, light: null },
};
export const ANN = { id: 'ann', name: 'Ann', rating: 1500, provisional: true, bot: false };
export const [CATHEDRAL = '', FIRST = '', SECOND = ''] = CAPTURE_ROUND;

export const EVENTS = [
  { kind: 'seated', by: 'dark', name: 'Ann' },
  { kind: 'seated', by: 'light', name: 'Bob' },
  ...matchOf(gameAfter(CAPTURE_ROUND)).turns.map(({ mover: by, turn: move }, index) => {
    return { kind: 'move', by, turn: index + 1, move };
  }),
  { kind: 'round' },
].map((event, index) => ({ number: index + 1, ...event }));

export function replyWith(last: number, after = 0, seat: Colour | null = 'dark') {
  const present = { dark: true, light: true, watchers: 0 };
  return { seat, after, events: EVENTS.slice(after, last), game: TERMS, clocks: null, present };
}

/** A page over that storage. Like localStorage, the store's own keys are its items. */
export function pageOver(items: Record<string, string>) {
  const store = Object.setPrototypeOf(items, {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => (items[key] = text),
    removeItem: (key: string) => delete items[key],
  }) as Store;
  const storage = new Storage(() => store);
  return { core, storage, seats: new Seats(core, storage) };
}

export const leaveTable = () => (router.route = routeOf('#menu'));

/** A page at the table, which has asked for the game. */
export async function greeted(secret: string | null, items: Record<string, string> = {}) {
  router.route = routeOf('#online?game=g');
  const [network, page] = [new FakeNetwork(), pageOver(items)];
  if (secret && !page.seats.get('g')) page.seats.save('g', newSeat(secret, 'dark', 'playing'));
  const session = new Session(core, network, 'g', secret, outboxOf(page, 'g'));
  await network.accept();
  const push = (event: object | undefined) => network.latest.deliver({ type: 'event', game: 'g', event, clocks: null });
  return { ...page, network, session, push };
}

/** Dark's page, with that many events. After the third it is Dark's turn. */
export async function opened(last = 3, items: Record<string, string> = {}) {
  const page = await greeted(SECRET, items);
  await page.network.latest.answer(replyWith(last));
  const game = new OnlineGame(core, page.session, TERMS);
  page.session.onChange(() => game.follow());
  return { ...page, game };
}
