import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Lobby } from '../../src/features/online/home/lobby.svelte';
import { newSeat, receiveSeat } from '../../src/features/online/keeping';
import { Seats } from '../../src/model/seats.svelte';
import { Storage } from '../../src/lib/storage/storage.svelte';
import type { Store } from '../../src/lib/storage/slot';
import { core, gameAfter, matchOf } from '../support/core';
import { FakeNetwork } from '../support/fakeSocket';
import { CAPTURE_ROUND, SKIPPING_ROUND } from '../support/rounds';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const [OURS, THEIRS] = ['a'.repeat(32), 'b'.repeat(32)];
const TERMS = { rules: 'standard', clock: null, previews: true, listed: false };

/** A page over that storage. Like localStorage, the store's own keys are its items. */
function pageOver(items: Record<string, string>) {
  const store = Object.setPrototypeOf(items, {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => (items[key] = text),
    removeItem: (key: string) => delete items[key],
  }) as Store;
  const storage = new Storage(() => store);
  return { core, storage, seats: new Seats(core, storage) };
}

test('a game whose making was never answered is asked for again by the next page, with the same secret', async () => {
  const items = {};
  const network = new FakeNetwork();
  const first = new Lobby(pageOver(items), network.dial);
  await network.latest.greet();
  first.create({ ...TERMS, name: 'Ann', colour: 'dark' }, false, () => {});
  const secret = network.latest.sent.at(-1)?.secret;
  first.connection.close();

  const page = pageOver(items);
  new Lobby(page, network.dial);
  await network.latest.greet();
  expect(network.latest.sent).toMatchObject([{ type: 'create', secret }]);
  const present = { dark: true, light: false, watchers: 0 };
  await network.latest.answer({
    seat: 'dark',
    after: 0,
    events: [],
    game: { id: 'g', ...TERMS },
    clocks: null,
    present,
  });
  expect(Object.keys(items)).toEqual(['cathedral.seat.g']);
  expect(pageOver(items).seats.get('g')).toMatchObject({ secret, colour: 'dark' });
});

test('a rematch that was accepted in the player’s absence joins their games', async () => {
  const page = pageOver({});
  const network = new FakeNetwork();
  page.seats.save('g', newSeat(OURS, 'dark', 'playing'));
  const lobby = new Lobby(page, network.dial);
  await network.latest.greet();
  void lobby.look(['g']);
  const over = { names: { dark: '', light: '' }, status: 'over', to_move: null, winner: 'dark', next: 'h' };
  await network.latest.answer({ games: [{ id: 'g', ...TERMS, ...over }] });
  expect(page.seats.open).toMatchObject([{ game: 'h', secret: OURS, colour: 'light' }]);

  page.seats.remove('h');
  void lobby.look(['g']);
  await network.latest.answer({ games: [{ id: 'g', ...TERMS, ...over }] });
  expect(page.seats.open, 'once forgotten, it stays away').toEqual([]);
});

test('a dismissed answer is given again, and a dismissed warning is not', () => {
  const { storage } = pageOver({});
  for (const expected of [['full', 'not here'], ['not here']]) {
    storage.warn('full');
    storage.tell('not here');
    expect(storage.notices).toEqual(expected);
    for (const notice of expected) storage.dismiss(notice);
  }
});

test('a link never replaces a seat that the browser holds', () => {
  const { seats } = pageOver({});
  seats.save('g', newSeat(OURS, 'dark'));
  expect(receiveSeat(seats, 'g', THEIRS)).toMatch('already has a seat');
  expect(receiveSeat(seats, 'h', 'abc')).toMatch('damaged');
  expect(seats.all).toMatchObject([{ game: 'g', secret: OURS }]);
});

test('a live position and what follows from it are known, until the game ends', () => {
  const { seats } = pageOver({});
  const after = (count: number, round = CAPTURE_ROUND) => matchOf(gameAfter(round.slice(0, count))).position;
  const playTo = (count: number, status: 'playing' | 'over' = 'playing') =>
    seats.save('g', { ...newSeat(OURS, 'dark', status), position: after(count).key });
  playTo(0);
  expect(seats.gameAt(after(0))).toBeNull();
  playTo(1);
  expect([after(1), after(2)].map((position) => seats.gameAt(position))).toEqual(['g', null]);
  playTo(5);
  const positions = [after(4), after(5), after(8), after(5, SKIPPING_ROUND)];
  expect(positions.map((position) => seats.gameAt(position))).toEqual([null, 'g', 'g', null]);
  playTo(5, 'over');
  expect(seats.gameAt(after(5))).toBeNull();
});
