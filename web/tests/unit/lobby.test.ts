import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DEFAULTS } from '../../src/features/online/choices';
import { botFor, inOrder } from '../../src/features/online/home/bots';
import { Lobby } from '../../src/features/online/home/lobby.svelte';
import { orderOf, wishOf } from '../../src/features/online/home/order';
import { core } from '../support/core';
import { FakeNetwork } from '../support/fakeSocket';
import { browser } from '../support/storage';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const WISH = wishOf(DEFAULTS);

const paired = (id: string) => ({
  ...{ id, rules: 'standard', clock: WISH.clock, previews: true, listed: false, public: true, rated: true },
  ...{ names: { dark: 'Ann', light: 'Bob' }, status: 'playing', to_move: 'dark', winner: null },
  ...{ seat: 'dark', turn: 1, left: null },
});

async function openLobby() {
  const [network, tab] = [new FakeNetwork(), browser().openTab()];
  const lobby = new Lobby(tab, network);
  await network.accept();
  const sent = (type: string) => network.latest.sent.filter((request) => request.type === type);
  const answer = (type: string, fields: object) => network.latest.answer({ ref: sent(type).at(-1)?.ref, ...fields });
  return { network, lobby, sent, answer };
}

test('a search goes on after a lost connection, unless it had been paired meanwhile', async () => {
  const { network, lobby, sent, answer } = await openLobby();
  const onpaired = vi.fn();
  lobby.pairing.start(WISH, onpaired);
  await answer('my-games', { games: [paired('older')] });

  await network.reconnect();
  await answer('my-games', { games: [paired('older')] });
  expect(sent('seek')).toMatchObject([WISH]);
  expect(onpaired).not.toHaveBeenCalled();

  await network.reconnect();
  await answer('my-games', { games: [paired('older'), paired('missed')] });
  expect(sent('seek')).toEqual([]);
  expect(onpaired.mock.calls).toEqual([['missed']]);
  lobby.connection.close();
});

test('a search that is stopped at once never reaches the server, and a refused one says why', async () => {
  const { lobby, sent, answer } = await openLobby();
  lobby.pairing.start(WISH, vi.fn());
  lobby.pairing.stop();
  await answer('my-games', { games: [] });
  expect(sent('seek')).toEqual([]);

  lobby.pairing.start(WISH, vi.fn());
  await answer('my-games', { games: [] });
  await answer('seek', { type: 'error', code: 'limit', message: 'too many games' });
  expect([lobby.pairing.wish, lobby.pairing.trouble]).toEqual([null, 'No opponent can be sought: too many games.']);
  lobby.connection.close();
});

test('a rated game has the standard rules, whatever the form last held, and a guest’s is never rated', () => {
  const choices = { ...DEFAULTS, rated: true, rules: 'tabletop', previews: false, listed: true, days: 3 };
  const asPlayer = { rated: true, rules: 'standard', previews: true, listed: false, clock: null, days: 3 };
  expect(orderOf(core, choices, true, 'bob')).toMatchObject(asPlayer);
  expect(orderOf(core, choices, false)).toMatchObject({ rated: false, rules: 'tabletop', listed: true, public: false });
  expect(wishOf({ ...DEFAULTS, clock: null })).toEqual({ clock: DEFAULTS.clock, days: null, rated: true });
});

test('the bot on offer is the chosen one, or the house’s nearest to the player’s level', () => {
  const bot = (id: string, level: number | null) => {
    return { id, name: id, rating: 1500, provisional: true, bot: true, house: level !== null, level };
  };
  const bots = inOrder([bot('guest', null), bot('six', 6), bot('two', 2)]);
  expect(bots.map(({ id }) => id)).toEqual(['two', 'six', 'guest']);
  expect(['guest', 'gone', undefined].map((chosen) => botFor(bots, chosen, 5)?.id)).toEqual(['guest', 'six', 'six']);
});
