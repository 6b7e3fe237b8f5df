/** Seats that a player holds: they have no secret, and go when the player signs out. */
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { adoptSeats, keepMine, keepUp, newSeat } from '../../src/features/online/keeping';
import { Connection } from '../../src/features/online/net/connection.svelte';
import { outboxOf } from '../../src/features/online/outbox';
import { Session } from '../../src/features/online/play/session.svelte';
import type { App } from '../../src/model/app.svelte';
import { Library } from '../../src/model/games/library.svelte';
import { core } from '../support/core';
import { ANN, EVENTS, FIRST, pageOver, replyWith, SECRET, TERMS } from '../support/fakeGame';
import { FakeNetwork } from '../support/fakeSocket';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const ANNS = { ...TERMS, players: { dark: ANN, light: null } };
const annsSeat = () => ({ ...newSeat(null, 'dark', 'playing'), player: ANN.id });
const summary = (id: string, more: object = {}) => {
  return { ...TERMS, id, names: { dark: '', light: '' }, status: 'playing', to_move: null, winner: null, ...more };
};

async function atTable(items: Record<string, string>) {
  const [network, page] = [new FakeNetwork(), pageOver(items)];
  const app = { ...page, library: new Library(core, page.storage), level: 1 } as App;
  const session = new Session(core, network, 'g', null, outboxOf(page, 'g'));
  session.onChange(() => keepUp(app, session));
  await network.accept();
  return { app, network, session };
}

async function connected() {
  const network = new FakeNetwork();
  const connection = new Connection(network, { greeted: () => {}, pushed: () => {} });
  await network.accept();
  return { socket: network.latest, connection, seats: pageOver({}).seats };
}

test('a player’s unsent move outlasts the page, and their position is kept from the engine', async () => {
  const items = {};
  const first = await atTable(items);
  await first.network.latest.answer({ ...replyWith(3), game: ANNS });
  expect(first.app.seats.gameAt(first.session.match!.position)).toBe('g');
  first.session.connection.close();
  first.session.move(FIRST);

  const { network } = await atTable(items);
  await network.latest.answer({ ...replyWith(3), game: ANNS });
  expect(network.latest.sent).toEqual([
    { type: 'open', ref: 1, game: 'g', after: 0 },
    { type: 'move', ref: 2, turn: 2, move: FIRST },
  ]);
});

test('a player who is signed out at the table becomes a watcher, and the seat is forgotten', async () => {
  const { app, network, session } = await atTable({});
  await network.latest.answer({ ...replyWith(3), game: ANNS });
  expect(app.seats.get('g')).toMatchObject({ secret: null, player: ANN.id });
  await network.reconnect();
  await network.latest.answer({ ...replyWith(3, 3, null), game: ANNS });
  expect([session.watching, app.seats.all]).toEqual([true, []]);
});

test('a draw that is seen joins My games, and an old game from the profile leaves nothing behind', async () => {
  const end = { number: 5, kind: 'end', reason: 'agreed', winner: null };
  const playing = await atTable({});
  await playing.network.latest.answer({ ...replyWith(4), game: ANNS });
  await playing.network.latest.deliver({ type: 'event', game: 'g', event: end, clocks: null });
  expect(playing.app.library.listed).toMatchObject([{ status: 'drawn', game: { earlyResult: { ending: 'agreed' } } }]);

  const items = {};
  const browsing = await atTable(items);
  await browsing.network.latest.answer({ ...replyWith(4), events: [...EVENTS.slice(0, 4), end], game: ANNS });
  expect([browsing.session.seat, Object.keys(items)]).toEqual(['dark', []]);
});

test('signing in gives up a secret only once the seat is the player’s, and not before its rematch has it', async () => {
  const { socket, connection, seats } = await connected();
  seats.save('g', newSeat(SECRET, 'dark', 'over'));
  const adopting = adoptSeats(seats, connection, ANN.id);
  await socket.answer({ games: [summary('g')] });
  expect(socket.sent.at(-1)).toMatchObject({ type: 'claim', game: 'g', secret: SECRET });
  await socket.answer();
  await socket.answer({ games: [summary('g', { players: ANNS.players, next: 'h' })] });
  await socket.answer({ games: [summary('h')] });
  await socket.refuse('storage', 'the disk is full');
  await socket.answer({ games: [summary('h')] });
  await adopting;
  expect(seats.get('g')).toMatchObject({ secret: null, player: ANN.id });
  expect(seats.get('h')).toMatchObject({ secret: SECRET, colour: 'light' });
});

test('signing out forgets the player’s seats, and keeps a guest’s', async () => {
  const { socket, connection, seats } = await connected();
  seats.save('g', annsSeat());
  seats.save('h', newSeat(SECRET, 'dark'));
  await adoptSeats(seats, connection, null);
  expect([seats.all.map(({ game }) => game), socket.sent]).toEqual([['h'], []]);
});

test('a game that ended on another device no longer counts as open here', () => {
  const { seats } = pageOver({});
  seats.save('g', annsSeat());
  seats.save('h', newSeat(SECRET, 'dark', 'playing'));
  seats.save('declined', { ...annsSeat(), status: 'waiting' });
  keepMine(seats, []);
  expect([seats.get('g')?.status, seats.get('declined')]).toEqual(['over', undefined]);
  expect(seats.open.map(({ game }) => game)).toEqual(['h']);
});
