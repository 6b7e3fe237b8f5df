import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { newsBetween, ownGames, type PlayersGame } from '../../src/features/online/away/ownGames';
import { standingOf, titlePrefix } from '../../src/features/online/away/standing';
import { goesByItself, wantedAt } from '../../src/features/online/away/summons';
import { newSeat } from '../../src/features/online/keeping';
import { summary as summarySchema } from '../../src/features/online/net/protocol';
import { routeOf } from '../../src/lib/router/router.svelte';

const CLOCK = { clock: { seconds: 300, increment: 3 } };
const THEIRS = { to_move: 'light' } as const;
const CHALLENGE = { status: 'waiting', seat: null, to_move: null, names: { dark: null, light: 'Bob' } } as const;

/** The player is Dark, and to move. */
function game(id: string, changes: Partial<PlayersGame> = {}): PlayersGame {
  const terms = { id, rules: 'standard', clock: null, previews: true, listed: false };
  const state = { names: { dark: 'Ann', light: 'Bob' }, status: 'playing', to_move: 'dark', winner: null };
  const summary = v.parse(summarySchema, { ...terms, ...state });
  return { ...summary, seat: 'dark', turn: 3, left: null, deadline: null, ...changes };
}

const byId = (games: PlayersGame[]) => new Map(games.map((one) => [one.id, one]));
const players = (...games: PlayersGame[]) => ownGames([], byId(games), new Map());
const seatIn = (id: string) => ({ game: id, ...newSeat('a'.repeat(32), 'dark', 'playing') });
const guests = (id: string, ...seen: PlayersGame[]) => ownGames([seatIn(id)], new Map(), byId(seen));

test('a game on the clock comes first, then a challenge, then the move with least time', () => {
  const games = players(
    game('theirs', { ...THEIRS, deadline: 1 }),
    game('endless'),
    game('later', { deadline: 9 }),
    game('sooner', { deadline: 5 }),
    game('challenge', CHALLENGE),
    game('live', { ...CLOCK, ...THEIRS }),
  );
  expect(games.map(({ id }) => id)).toEqual(['live', 'challenge', 'sooner', 'later', 'endless', 'theirs']);
});

test('a game that is both the browser’s and the player’s counts once, and not while its move is on the way', () => {
  const mine = byId([game('a')]);
  expect(ownGames([seatIn('a')], mine, byId([game('a', THEIRS)])).map(({ due }) => due)).toEqual(['move']);
  const unsent = { turn: 3, move: 'a1', position: '' };
  expect(ownGames([{ ...seatIn('a'), unsent }], mine, new Map()).map(({ due }) => due)).toEqual([null]);
});

test('the first screen and the title say whose move it is, and nothing before the server has', () => {
  const mixed = players(game('a'), game('b'), game('c', THEIRS), game('d', CHALLENGE));
  expect(standingOf(mixed)).toEqual({ text: 'Your turn in 2 games', due: true });
  expect(standingOf(players(game('d', CHALLENGE)))).toEqual({ text: '1 challenge for you', due: true });
  expect(standingOf(guests('c', game('c', THEIRS)))).toEqual({ text: 'Their turn in 1 game', due: false });
  expect(standingOf(guests('c'))).toBeNull();
  expect([null, 'a'].map((atTable) => titlePrefix(mixed, atTable))).toEqual(['(3) Your turn · ', '(2) ']);
  expect(titlePrefix(players(game('a')), 'a')).toBe('');
});

describe('news', () => {
  const kinds = (...given: Parameters<typeof newsBetween>) => newsBetween(...given).map(({ kind }) => kind);

  test('is what changes while the page is open', () => {
    expect(kinds(guests('a', game('a', THEIRS)), guests('a', game('a')), false)).toEqual(['move']);
    expect(kinds(guests('a', game('a', { status: 'waiting' })), guests('a', game('a')), false)).toEqual(['begun']);
    expect(kinds([], players(game('a', CHALLENGE), game('b', THEIRS)), true)).toEqual(['answer', 'begun']);
  });

  test('is not what the page finds when it opens, or has told already', () => {
    expect(kinds([], players(game('a')), false)).toEqual([]);
    expect(kinds(guests('a'), guests('a', game('a')), true)).toEqual([]);
    expect(kinds(players(game('a')), players(game('a')), true)).toEqual([]);
  });
});

describe('a player is called', () => {
  const others = [game('over', { status: 'over' }), game('slow', THEIRS)];

  function call(address: string, changes: Partial<PlayersGame>): string {
    const [route, games] = [routeOf(address), players(game('new', changes), ...others)];
    const called = games.find(({ id }) => id === 'new')!;
    if (goesByItself(route, called, games)) return 'goes';
    return wantedAt(route, games, ['new']) === called ? 'note' : 'nothing';
  }

  test.each([
    ['#online', 'goes', 'goes', 'nothing'],
    ['#online?game=over', 'goes', 'note', 'note'],
    ['#online?show=leaderboard', 'goes', 'note', 'note'],
    ['#online?game=slow', 'note', 'note', 'nothing'],
    ['#online?show=me', 'note', 'note', 'note'],
    ['#puzzles', 'note', 'note', 'note'],
    ['#online?tournament=cup', 'nothing', 'note', 'note'],
    ['#online?game=new', 'nothing', 'nothing', 'nothing'],
  ])('from %s: %s for a tournament, %s for another timed game, %s for a challenge', (address, ...expected) => {
    const causes = [{ ...CLOCK, tournament: 'cup' }, CLOCK, CHALLENGE];
    expect(causes.map((changes) => call(address, changes))).toEqual(expected);
    expect(call(address, { days: 3 })).toBe('nothing');
  });
});
