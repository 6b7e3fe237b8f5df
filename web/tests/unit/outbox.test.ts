import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { TIMING_MS } from '../../src/features/online/net/connection.svelte';
import { sensibleMove, gameAfter } from '../support/core';
import { EVENTS, FIRST, greeted, leaveTable, opened, pageOver, replyWith, SECRET } from '../support/fakeGame';
import type { FakeNetwork } from '../support/fakeSocket';
import { CAPTURE_ROUND } from '../support/rounds';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const movesOn = ({ latest }: FakeNetwork) => latest.sent.filter(({ type }) => type === 'move');
const storedIn = (items: Record<string, string>) => pageOver(items).seats.get('g')?.unsent;

/** What storage holds after a page made that move with no link, and closed. */
async function leftBehind(last = 3, move = FIRST) {
  const items = {};
  const { network, session } = await opened(last, items);
  network.latest.breakOff();
  session.move(move);
  session.connection.close();
  expect(movesOn(network)).toEqual([]);
  return items;
}

test('the next page shows an unsent move, sends it, and forgets it once it is played', async () => {
  const items = await leftBehind();
  const { network, game, push } = await opened(3, items);
  expect([game.turns.length, game.person]).toEqual([2, null]);
  expect(movesOn(network)).toEqual([{ type: 'move', turn: 2, move: FIRST, ref: 2 }]);
  expect(storedIn(items)).toMatchObject({ turn: 2, move: FIRST });
  await push(EVENTS[3]);
  expect(storedIn(items)).toBeUndefined();
});

test('a move that did arrive is not sent again', async () => {
  const items = await leftBehind();
  const { network, session } = await opened(5, items);
  expect([movesOn(network), session.trouble, storedIn(items)]).toEqual([[], null, undefined]);
});

test('an unsent move in a new round opens on that round', async () => {
  const move = sensibleMove(gameAfter([], { rounds: [CAPTURE_ROUND, []] }));
  const { game } = await opened(EVENTS.length, await leftBehind(EVENTS.length, move));
  expect([game.lingering, game.record.rounds.at(-1)]).toEqual([false, [move]]);
});

test('a move is not played in another position, though the turn has the same number', async () => {
  const items = await leftBehind();
  const { network, session } = await greeted(SECRET, items);
  const events = [EVENTS[0], EVENTS[1], { ...EVENTS[2], move: 'g2,g3,f4,g4,h4,g5' }];
  await network.latest.answer({ ...replyWith(3), events });
  expect([movesOn(network), storedIn(items)]).toEqual([[], undefined]);
  expect(session.trouble).toBe('Your move was not played: the game had changed before it arrived.');
});

test('a player on another screen is told of a move that came too late', async () => {
  const { network, storage } = await greeted(SECRET, await leftBehind());
  leaveTable();
  const events = [...EVENTS.slice(0, 3), { number: 4, kind: 'end', reason: 'time', winner: 'light' }];
  await network.latest.answer({ ...replyWith(3), events });
  expect(storage.notices).toEqual([
    'Your move in an online game was not played: the game had ended before it arrived.',
  ]);
});

test('a move that the server can’t store is tried again for a player who has left the table', async () => {
  const items = await leftBehind();
  const { network, storage } = await opened(3, items);
  leaveTable();
  await network.latest.refuse('storage', 'the disk is full');
  await vi.advanceTimersByTimeAsync(TIMING_MS.longestRetry);
  expect(movesOn(network)).toMatchObject([{ turn: 2 }, { turn: 2 }]);
  expect([storage.notices, storedIn(items)?.move]).toEqual([[], FIRST]);
});

test('a move that storage has no room for is known to be only in memory', async () => {
  const items = {};
  const { session, seats, push } = await opened(3, items);
  Object.assign(Object.getPrototypeOf(items) as object, {
    setItem() {
      throw new DOMException('Full', 'QuotaExceededError');
    },
  });
  session.move(FIRST);
  expect([[...seats.unsavedMoves], [...seats.unsaved]]).toEqual([['g'], []]);
  await push(EVENTS[3]);
  expect([...seats.unsavedMoves]).toEqual([]);
});
