import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { clockFace } from '../../src/model/clock';
import { delayLeft, faceOf, timeLeft } from '../../src/features/online/play/clock';
import { headlineOf } from '../../src/features/online/play/narration';
import { fold, UNBEGUN } from '../../src/features/online/play/story';
import { Controller } from '../../src/table/controller.svelte';
import { CATHEDRAL, EVENTS, FIRST, greeted, opened, replyWith, SECOND, SECRET, TERMS } from '../support/fakeGame';
import { CAPTURE_ROUND } from '../support/rounds';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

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

test('a draw is offered once a turn, whatever else was asked, and a gift of time leaves it standing', async () => {
  const { session, game, push } = await opened(5);
  await push({ number: 6, kind: 'draw-offer', by: 'dark' });
  await push({ number: 7, kind: 'time-given', by: 'light', seconds: 15 });
  expect(session.story.offer).toEqual({ number: 6, by: 'dark', what: 'draw' });
  await push({ number: 8, kind: 'declined', by: 'light' });
  expect([game.canOfferDraw, game.canAskTakeback]).toEqual([false, true]);
  await push({ ...EVENTS[5], number: 9 });
  expect(game.canOfferDraw).toBe(true);
});

test('a draw offer outlasts its maker’s move, and lapses at the opponent’s', async () => {
  const { session, push } = await opened(5);
  await push({ number: 6, kind: 'draw-offer', by: 'dark' });
  await push({ ...EVENTS[5], number: 7 });
  expect(session.story.offer?.number).toBe(6);
  await push({ ...EVENTS[6], number: 8 });
  expect(session.story.offer).toBeNull();
});

test.each([
  [3 * 86_400_000 - 1, '2 d 23 h'],
  [86_400_000 - 1, '23 h 59 min'],
  [3_600_000 - 1, '59:59'],
])('with days for each move, %i ms show as %s', (left, face) => {
  expect(faceOf({ ...TERMS, days: 3 }, left).replaceAll('\u00a0', ' ')).toBe(face);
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
  const { network, session } = await greeted(null);
  await network.latest.answer(replyWith(1, 0, null));
  session.join(SECRET, 'Cy');
  await network.reconnect();
  expect(network.latest.sent).toMatchObject([{ type: 'join', secret: SECRET, name: 'Cy' }]);
  await network.latest.refuse('seat-taken', 'both seats are taken');
  await network.latest.answer(replyWith(2, 1, null));
  expect([session.seat, session.joining, session.live]).toEqual([null, null, true]);
  expect(session.trouble).toMatch('Somebody else accepted first');
});

test('a name that the server refuses leaves the seat free, and its reason is shown', async () => {
  const { network, session } = await greeted(null);
  await network.latest.answer(replyWith(1, 0, null));
  session.join(SECRET, '\u200b');
  await network.latest.refuse('bad-request', 'the name has nothing that can be seen');
  await network.latest.answer(replyWith(1, 1, null));
  expect(session.trouble).toBe('You did not get the seat: the name has nothing that can be seen.');
  expect([session.joining, session.watching]).toEqual([null, false]);
});

test('a name that runs right to left is isolated in a sentence', async () => {
  const { network, session, game } = await opened();
  await network.reconnect('second');
  const events = [EVENTS[0], { ...EVENTS[1], name: 'דן 2' }];
  await network.latest.answer({ ...replyWith(2), events });
  expect([session.story.names.light, headlineOf(game)]).toEqual(['דן 2', '\u2068דן 2\u2069’s turn']);
});

test('a tab that hears of a secret before its seat is taken asks again, and is never a watcher', async () => {
  const { network, session, push } = await greeted(null);
  await network.latest.answer(replyWith(1, 0, null));
  session.useSecret(SECRET);
  await network.latest.answer(replyWith(1, 1, null));
  await push(EVENTS[1]);
  expect(session.watching).toBe(false);
  expect(network.latest.sent.at(-1)).toMatchObject({ type: 'open', secret: SECRET, after: 1 });
  await network.latest.answer(replyWith(2, 1, 'light'));
  expect([session.seat, session.watching]).toEqual(['light', false]);
});

test('the clocks hold their last known times while the link is lost, and follow the server once it is back', async () => {
  const { network, session } = await opened(5);
  const clocks = { dark: 30_000, light: 40_000, running: 'dark', delay: 0 };
  const shown = () => session.clocks && timeLeft(session.clocks, 'dark', Date.now());
  await network.latest.deliver({ type: 'clocks', game: 'g', clocks });
  await vi.advanceTimersByTimeAsync(2000);
  network.up = false;
  network.latest.breakOff();
  await vi.advanceTimersByTimeAsync(170_000);
  expect(shown()).toBe(28_000);

  network.up = true;
  await vi.advanceTimersToNextTimerAsync();
  await network.accept('second');
  expect(shown()).toBe(28_000);
  await network.latest.answer({ ...replyWith(5), clocks: { ...clocks, dark: 28_500, delay: 1000 } });
  await vi.advanceTimersByTimeAsync(1500);
  expect(shown()).toBe(28_000);

  // A link that dies silently counts as good until the ping that gets no answer.
  network.up = false;
  await vi.advanceTimersByTimeAsync(170_000);
  expect(shown()).toBe(24_500);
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
  await network.accept();
  await network.latest.answer(replyWith(3, 3));
  expect(session.trouble).toBeNull();
  expect(network.latest.sent.map(({ type }) => type)).toEqual(['open']);
});

test('each move keeps the time that was left after it, through a takeback and into the next round', () => {
  const move = (number: number, left?: number) =>
    ({ kind: 'move', number, by: 'dark', turn: number, move: 'a1', left }) as const;
  const story = fold(UNBEGUN, [
    move(1),
    move(2, 9000),
    move(3, 8000),
    { kind: 'takeback', number: 4, by: 'dark', turn: 4, moves: 1 },
    move(5, 7000),
    { kind: 'round', number: 6 },
    move(7, 9500),
  ]);
  expect(story?.timeLeft).toEqual([[null, 9000, 7000], [9500]]);
});
