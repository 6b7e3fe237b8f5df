import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Colour } from '../../src/core/types';
import { clockFace, delayLeft, timeLeft } from '../../src/features/online/play/clock';
import { OnlineGame } from '../../src/features/online/play/onlineGame.svelte';
import { Session } from '../../src/features/online/play/session.svelte';
import { Controller } from '../../src/table/controller.svelte';
import { core, gameAfter, matchOf } from '../support/core';
import { FakeNetwork } from '../support/fakeSocket';
import { CAPTURE_ROUND } from '../support/rounds';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const SECRET = 'a'.repeat(32);
const TERMS = { id: 'g', rules: 'standard', clock: null, previews: true, listed: false };
const [CATHEDRAL = '', FIRST = '', SECOND = ''] = CAPTURE_ROUND;

const EVENTS = [
  { kind: 'seated', by: 'dark', name: 'Ann' },
  { kind: 'seated', by: 'light', name: 'Bob' },
  ...matchOf(gameAfter(CAPTURE_ROUND)).turns.map(({ mover: by, turn: move }, index) => {
    return { kind: 'move', by, turn: index + 1, move };
  }),
  { kind: 'round' },
].map((event, index) => ({ number: index + 1, ...event }));

function replyWith(last: number, after = 0, seat: Colour | null = 'dark') {
  const present = { dark: true, light: true, watchers: 0 };
  return { seat, after, events: EVENTS.slice(after, last), game: TERMS, clocks: null, present };
}

/** Dark's page, with that many events. After the third it is Dark's turn. */
async function opened(last = 3) {
  const network = new FakeNetwork();
  const session = new Session(core, network.dial, 'g', SECRET);
  await network.latest.greet();
  await network.latest.answer(replyWith(last));
  const game = new OnlineGame(core, session, TERMS);
  session.onChange(() => game.follow());
  const push = (event: object | undefined) => network.latest.deliver({ type: 'event', game: 'g', event, clocks: null });
  return { network, session, game, push };
}

test('a repeated event changes nothing, and a gap is filled from the server', async () => {
  const { network, session, push } = await opened();
  await push(EVENTS[2]);
  await push(EVENTS[4]);
  expect(session.story.rounds).toEqual([[CATHEDRAL]]);
  expect(network.latest.sent.at(-1)).toMatchObject({ type: 'open', after: 3, secret: SECRET });
  await network.latest.answer(replyWith(5, 3));
  expect(session.story).toMatchObject({ last: 5, turn: 4, rounds: [[CATHEDRAL, FIRST, SECOND]] });
});

test('a takeback uses a turn number, and ends its offer', async () => {
  const { session, game, push } = await opened(5);
  expect(game.canAskTakeback).toBe(true);
  await push({ number: 6, kind: 'offer', by: 'dark', what: 'takeback' });
  expect(session.story.offer?.number).toBe(6);
  await push({ number: 7, kind: 'takeback', by: 'dark', turn: 4, moves: 2 });
  expect(session.story).toMatchObject({ turn: 5, offer: null, rounds: [[CATHEDRAL]] });
  expect([game.person, game.canAskTakeback]).toEqual(['dark', false]);
});

test('a move shows at once, and is sent again until it is confirmed', async () => {
  const { network, session, game, push } = await opened();
  game.place(FIRST);
  expect([game.turns.length, game.person]).toEqual([2, null]);
  await network.reconnect();
  await network.latest.answer(replyWith(3, 3));
  const move = { type: 'move', turn: 2, move: FIRST };
  for (const socket of network.sockets) expect(socket.sent.at(-1)).toMatchObject(move);
  await push(EVENTS[3]);
  await network.latest.answer();
  expect([session.pending, session.trouble, game.turns.length, session.live]).toEqual([null, null, 2, true]);
});

test('a move whose reply was lost is found among the events, and not sent again', async () => {
  const { network, session, game } = await opened();
  game.place(FIRST);
  await network.reconnect();
  await network.latest.answer(replyWith(5, 3));
  expect(network.latest.sent).toMatchObject([{ type: 'open' }]);
  expect([session.pending, session.trouble, game.person]).toEqual([null, null, 'dark']);
});

test('a move that the server can’t store comes off the board, with the reason', async () => {
  const { network, session, game } = await opened();
  game.place(FIRST);
  await network.latest.refuse('storage', 'the disk is full');
  expect(session.trouble).toBe('Your move was not played: the disk is full. Try again soon.');
  expect([game.turns.length, game.person]).toEqual([1, 'dark']);
});

test('after a restart the whole game is fetched, and a move for a lost future is dropped', async () => {
  const { network, session, game } = await opened(5);
  game.place(CAPTURE_ROUND[3] ?? '');
  await network.reconnect('second');
  await network.latest.answer(replyWith(3));
  expect(network.latest.sent).toMatchObject([{ type: 'open', after: 0 }]);
  expect(session.trouble).toMatch('Your move was not played');
  expect([game.turns.length, game.person]).toEqual([1, 'dark']);
});

test('a reconnection leaves the building in the hand', async () => {
  const { network, game } = await opened();
  const controller = new Controller(game);
  controller.pick('inn');
  await network.reconnect('second');
  await network.latest.answer(replyWith(3));
  expect(controller.hand.kind).toBe('inn');
});

test('a join is repeated with the same secret, and a latecomer watches', async () => {
  const network = new FakeNetwork();
  const session = new Session(core, network.dial, 'g', null);
  await network.latest.greet();
  await network.latest.answer(replyWith(1, 0, null));
  session.join(SECRET, 'Cy');
  await network.reconnect();
  expect(network.latest.sent).toMatchObject([{ type: 'join', secret: SECRET, name: 'Cy' }]);
  await network.latest.refuse('seat-taken', 'both seats are taken');
  await network.latest.answer(replyWith(2, 1, null));
  expect([session.seat, session.joining, session.live]).toEqual([null, null, true]);
  expect(session.trouble).toMatch('Somebody else accepted first');
});

test('a player who comes back sees the end of the round before the next', async () => {
  const { session, game } = await opened(EVENTS.length);
  expect([game.match.phase, game.person, session.yourTurn]).toEqual(['round-over', null, true]);
  game.goOn();
  expect([game.match.rounds.length, game.person]).toEqual([2, 'dark']);
});

test('a game that breaks the rules is refused with the place, and the last good board stays', async () => {
  const { session, game, push } = await opened();
  await push({ number: 4, kind: 'move', by: 'dark', turn: 2, move: 'b4' });
  expect(session.fault?.detail).toMatch('round 1, move 2');
  expect(game.turns).toHaveLength(1);
});

test('only the running clock falls, after its delay and never below zero', () => {
  const reading = { dark: 5000, light: 7000, running: 'dark', delay: 2000, at: 100 } as const;
  expect([100, 2100, 3100, 99_000].map((now) => timeLeft(reading, 'dark', now))).toEqual([5000, 5000, 4000, 0]);
  expect([timeLeft(reading, 'light', 99_000), delayLeft(reading, 600)]).toEqual([7000, 1500]);
  expect([0, 9999, 59_999, 600_000, 3_723_000].map(clockFace)).toEqual([
    '0:00.0',
    '0:09.9',
    '0:59',
    '10:00',
    '1:02:03',
  ]);
});

test('a request that could not be sent is reported until the connection is back', async () => {
  const { network, session } = await opened();
  network.latest.breakOff();
  expect(await session.ask({ type: 'resign' })).toBe(false);
  expect(session.trouble).toMatch('Nothing was sent');
  await vi.advanceTimersToNextTimerAsync();
  await network.latest.greet();
  await network.latest.answer(replyWith(3, 3));
  expect(session.trouble).toBeNull();
  expect(network.latest.sent.map(({ type }) => type)).toEqual(['open']);
});
