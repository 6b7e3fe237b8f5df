import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Connection, TIMING_MS } from '../../src/features/online/net/connection.svelte';
import { phraseInWords } from '../../src/features/online/net/phrases';
import { plainReply, type Push } from '../../src/features/online/net/protocol';
import { addressesForOthers } from '../../src/features/online/net/server';
import { FakeNetwork } from '../support/fakeSocket';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function connected() {
  const network = new FakeNetwork();
  const pushes: Push[] = [];
  const connection = new Connection(network, { greeted() {}, pushed: (push) => pushes.push(push) });
  await network.accept();
  return { network, connection, pushes };
}

test('retries slow down to a few seconds, and a page that wakes does not wait', async () => {
  const { network, connection } = await connected();
  const waits = [];
  for (let tries = 0; tries < 10; tries++) {
    const before = Date.now();
    network.latest.breakOff();
    expect(connection.status).toBe('lost');
    await vi.advanceTimersToNextTimerAsync();
    waits.push(Date.now() - before);
  }
  expect(network.sockets).toHaveLength(11);
  expect(waits[0]).toBeLessThanOrEqual(250);
  expect(waits[9]).toBeGreaterThanOrEqual(1500);
  expect(Math.max(...waits)).toBeLessThanOrEqual(3000);

  network.latest.breakOff();
  connection.wake();
  await vi.advanceTimersByTimeAsync(0);
  expect(network.sockets).toHaveLength(12);
  await network.accept();
  expect(connection.status).toBe('open');
});

test('a refusal is worded from its problem, or else keeps the server’s message', async () => {
  const { network, connection } = await connected();
  const shown = async (problem: unknown) => {
    const reply = connection.request({ type: 'ping' }, plainReply);
    await network.latest.answer({ type: 'error', code: 'bad-request', message: 'its own words', problem });
    return (await reply).refusal?.message;
  };
  const badRules = (cause: object) => ({ code: 'bad-rules', arguments: { cause } });
  expect(await shown(badRules({ code: 'bad-rounds', arguments: { max: 20, text: '0' } }))).toBe(
    "`rules` can't be used: rounds must be from 1 to 20, not '0'",
  );
  const unknown = { code: 'from-the-future', arguments: {} };
  for (const problem of [
    undefined,
    'odd',
    unknown,
    badRules(unknown),
    { code: 'toString', arguments: {} },
    { code: 'out-of-time', arguments: {} },
  ])
    expect(await shown(problem)).toBe('its own words');
});

test('phrases are worded by their keys, and an unknown one keeps the server’s words', () => {
  const offered = { oops: 'Hoppla!', wow: 'Wow!' };
  expect(['oops', 'wow', 'toString'].map((key) => phraseInWords(offered, key))).toEqual(['Oops!', 'Wow!', '']);
});

test('a server that is down is polled, and dialled only once it answers', async () => {
  const { network, connection } = await connected();
  network.up = false;
  network.latest.breakOff();
  await vi.advanceTimersByTimeAsync(170_000);
  expect([network.sockets.length, connection.status]).toEqual([1, 'lost']);
  expect(network.polls).toBeGreaterThan(170_000 / TIMING_MS.longestRetry);
  network.up = true;
  await vi.advanceTimersByTimeAsync(TIMING_MS.longestRetry);
  expect(network.sockets).toHaveLength(2);
});

test('a poll that is answered after a newer one began, or after closing, dials nothing', async () => {
  const [woken, closed] = [new FakeNetwork(), new FakeNetwork()];
  const listener = { greeted() {}, pushed() {} };
  new Connection(woken, listener).wake();
  new Connection(closed, listener).close();
  await vi.advanceTimersByTimeAsync(0);
  expect([woken.sockets.length, closed.sockets.length]).toEqual([1, 0]);
});

test('a greeting without a run is no greeting', async () => {
  const network = new FakeNetwork();
  const connection = new Connection(network, { greeted() {}, pushed() {} });
  await vi.advanceTimersByTimeAsync(0);
  await network.latest.deliver({ type: 'hello', protocol: 1 });
  expect(connection.status).toBe('connecting');
});

test.each([
  { sent: '\u200fAnn\u061c', shown: 'Ann' },
  { sent: '\u3164\u200b \u2800', shown: '' },
  { sent: '👩\u200d🚀', shown: '👩\u200d🚀' },
])('the name $sent is shown as $shown', async ({ sent, shown }) => {
  const { network, pushes } = await connected();
  const event = { number: 1, kind: 'seated', by: 'dark', name: sent };
  await network.latest.deliver({ type: 'event', game: 'g', clocks: null, event });
  expect(pushes).toMatchObject([{ event: { name: shown } }]);
});

test('a link that has gone silent is noticed by its ping, and sooner on waking', async () => {
  const { network, connection } = await connected();
  const first = network.latest;
  await vi.advanceTimersByTimeAsync(TIMING_MS.quiet);
  expect(first.sent).toMatchObject([{ type: 'ping' }]);
  await first.answer();
  await vi.advanceTimersByTimeAsync(TIMING_MS.quiet + TIMING_MS.patience - 1);
  expect(connection.status).toBe('open');
  await vi.advanceTimersByTimeAsync(1);
  expect([connection.status, first.closed]).toEqual(['lost', true]);

  await vi.advanceTimersToNextTimerAsync();
  await network.accept();
  connection.wake();
  await vi.advanceTimersByTimeAsync(TIMING_MS.patienceOnWaking);
  expect(connection.status).toBe('lost');
});

test('a request ends in its reply, a refusal, or the loss of the link', async () => {
  const { network, connection } = await connected();
  const counted = v.object({ number: v.number() });
  const replies = [];
  for (const respond of [
    () => network.latest.answer({ number: 5 }),
    () => network.latest.answer({ number: 'five' }),
    () => network.latest.refuse('stale', 'too late'),
    () => network.latest.breakOff(),
  ]) {
    const reply = connection.request({ type: 'move' }, counted);
    void respond();
    replies.push((await reply).refusal?.code ?? (await reply).value);
  }
  expect(replies).toEqual([{ number: 5 }, 'unreadable', 'stale', 'lost']);
  expect((await connection.request({ type: 'ping' }, plainReply)).refusal?.code).toBe('lost');
});

test('malformed and unknown messages are ignored, and an unknown event keeps its number', async () => {
  const { network, pushes } = await connected();
  const event = (fields: object) => ({ type: 'event', game: 'g', clocks: null, event: { number: 3, ...fields } });
  for (const message of ['{', 'null', { type: 'news' }, { type: 'said', game: 'g', by: 'red', phrase: 'hello' }])
    await network.latest.deliver(message);
  await network.latest.deliver(event({ kind: 'move', by: 'dark' }));
  await network.latest.deliver(event({ kind: 'fireworks' }));
  await network.latest.deliver(event({ kind: 'seated', by: 'dark', name: '\u202eAnn' }));
  expect(pushes).toMatchObject([{ event: { number: 3, kind: 'unknown' } }, { event: { name: 'Ann' } }]);
});

test('a closed connection, or one to another protocol, is never tried again', async () => {
  const [closed, foreign] = [await connected(), await connected()];
  closed.connection.close();
  await foreign.network.latest.deliver({ type: 'hello', protocol: 2, run: 'second' });
  expect(foreign.connection.status).toBe('incompatible');
  for (const { connection, network } of [closed, foreign]) {
    connection.wake();
    await vi.advanceTimersByTimeAsync(60_000);
    expect(network.sockets).toMatchObject([{ closed: true }]);
  }
});

test.each([
  { page: 'http://localhost:8420/#online', local_only: true, expected: [] },
  { page: 'http://[::1]:8420/', local_only: false, expected: ['http://192.168.1.5:8420/'] },
  { page: 'https://example.org/play/?from=x#online?game=a', local_only: true, expected: ['https://example.org/play/'] },
])('others are sent from $page to $expected', ({ page, local_only, expected }) => {
  const info = { protocol: 1, local_only, addresses: local_only ? [] : ['http://192.168.1.5:8420/'], phrases: {} };
  expect(addressesForOthers(info, page)).toEqual(expected);
});
