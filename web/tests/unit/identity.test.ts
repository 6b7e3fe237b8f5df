import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Connection } from '../../src/features/online/net/connection.svelte';
import { identity } from '../../src/features/online/net/identity.svelte';
import { FakeNetwork } from '../support/fakeSocket';

const ANN = { id: 'ann', name: 'Ann', rating: 1500, provisional: true, bot: false };

const connections: Connection[] = [];

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  for (const connection of connections.splice(0)) connection.close();
  identity.learn(null);
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const greet = (network: FakeNetwork, player: object | null) =>
  network.latest.deliver({ type: 'hello', protocol: 1, run: 'first', player });

async function connected(player: object | null) {
  const network = new FakeNetwork();
  const greetedAs: (string | undefined)[] = [];
  const connection = new Connection(network, { greeted: () => greetedAs.push(identity.player?.id), pushed() {} });
  connections.push(connection);
  await vi.advanceTimersByTimeAsync(0);
  await greet(network, player);
  return { network, connection, greetedAs };
}

/** Answers the page's HTTP requests in turn. */
const answerWith = (...replies: (Response | Promise<Response>)[]) =>
  vi.stubGlobal('fetch', () => Promise.resolve(replies.shift()));

test('when one link learns of a new player the others are made again, and none is shown as lost', async () => {
  const old = await connected(null);
  const fresh = await connected(ANN);
  expect([old.connection.status, fresh.connection.status]).toEqual(['connecting', 'open']);
  await greet(old.network, { ...ANN, rating: 1600 });
  expect([old.greetedAs, fresh.greetedAs]).toEqual([[undefined, 'ann'], ['ann']]);
  expect([old.network.sockets.length, fresh.network.sockets.length]).toEqual([2, 1]);
  expect(identity.player?.rating).toBe(1600);
});

test('a device that is signed out comes back at once as a guest, and forgets the recovery code', async () => {
  const { network, connection } = await connected(ANN);
  identity.recoveryCode = 'secret';
  network.latest.onclose?.call(network.latest as never, { code: 4001 } as CloseEvent);
  expect(connection.status).toBe('connecting');
  await vi.advanceTimersByTimeAsync(0);
  await greet(network, null);
  expect([identity.player, identity.recoveryCode, connection.status]).toEqual([null, null, 'open']);
});

test('an answer from before a change of player is not believed', async () => {
  let answer!: (response: Response) => void;
  answerWith(new Promise((resolve) => (answer = resolve)), Response.json({ player: ANN }));
  const refreshed = identity.refresh();
  identity.learn(ANN);
  answer(Response.json({ player: null }));
  await refreshed;
  expect(identity.player).toEqual(ANN);
});

test('a browser that drops the cookie is told so', async () => {
  answerWith(Response.json({ player: ANN, recovery_code: 'code' }), Response.json({ player: null }));
  expect(await identity.create('Ann')).toMatchObject({ code: 'cookies' });
  expect(identity.player).toBeNull();
});

test('a proxy’s page of errors, or a reply of another shape, signs nobody in or out', async () => {
  identity.learn(ANN);
  answerWith(new Response('<h1>Bad gateway</h1>', { status: 502 }), Response.json({ player: 'Bob' }));
  expect([await identity.signOut(), await identity.signIn('code')]).toMatchObject([
    { code: 'lost' },
    { code: 'unreadable' },
  ]);
  expect(identity.player).toEqual(ANN);
});
