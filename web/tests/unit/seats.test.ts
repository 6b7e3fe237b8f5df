import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Lobby } from '../../src/features/online/home/lobby.svelte';
import { findRematch, lookUp, newSeat, receiveSeat } from '../../src/features/online/keeping';
import { gameAfter, matchOf } from '../support/core';
import { pageOver } from '../support/fakeGame';
import { FakeNetwork } from '../support/fakeSocket';
import { CAPTURE_ROUND, SKIPPING_ROUND } from '../support/rounds';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const [OURS, THEIRS] = ['a'.repeat(32), 'b'.repeat(32)];
const TERMS = { rules: 'standard', clock: null, previews: true, listed: false };

test('a game whose making was never answered is asked for again by the next page, with the same secret', async () => {
  const items = {};
  const network = new FakeNetwork();
  const first = new Lobby(pageOver(items), network);
  await network.accept();
  first.create({ ...TERMS, name: 'Ann', colour: 'dark' }, false, () => {});
  const secret = network.latest.sent.at(-1)?.secret;
  first.connection.close();

  const page = pageOver(items);
  new Lobby(page, network);
  await network.accept();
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
  const lobby = new Lobby(page, network);
  await network.accept();
  void lookUp(page.seats, lobby.connection, ['g']);
  const over = { names: { dark: '', light: '' }, status: 'over', to_move: null, winner: 'dark', next: 'h' };
  await network.latest.answer({ games: [{ id: 'g', ...TERMS, ...over }] });
  expect(page.seats.open).toMatchObject([{ game: 'h', secret: OURS, colour: 'light' }]);

  page.seats.remove('h');
  void lookUp(page.seats, lobby.connection, ['g']);
  await network.latest.answer({ games: [{ id: 'g', ...TERMS, ...over }] });
  expect(page.seats.open, 'once forgotten, it stays away').toEqual([]);
});

test('a seat is found through a chain of rematches, and a stranger’s game gives none', async () => {
  const page = pageOver({});
  const network = new FakeNetwork();
  page.seats.save('g', newSeat(OURS, 'dark', 'playing'));
  const { connection } = new Lobby(page, network);
  await network.accept();
  async function answer(id: string, next: string | null) {
    expect(network.latest.sent.at(-1)).toMatchObject({ type: 'look', games: [id] });
    const state = { names: { dark: '', light: '' }, status: next ? 'over' : 'playing', to_move: null, winner: null };
    await network.latest.answer({ games: [{ id, ...TERMS, ...state, next }] });
  }
  await Promise.all([findRematch(page.seats, connection, 'i'), answer('g', 'h').then(() => answer('h', 'i'))]);
  expect(page.seats.open).toMatchObject([{ game: 'i', secret: OURS, colour: 'dark' }]);
  await Promise.all([findRematch(page.seats, connection, 'other'), answer('i', null)]);
  expect(page.seats.get('other')).toBeUndefined();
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
