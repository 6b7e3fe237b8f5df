/** Players and their finished games, made without the screens. */
import { randomBytes } from 'node:crypto';
import type { Page } from 'playwright-core';
import type { Colour } from '../../src/core/types';
import { gameAfter, matchOf } from './core';
import { askServer, makePlayer } from './online';
import { CAPTURE_ROUND } from './rounds';

export type Member = Awaited<ReturnType<typeof makePlayer>>;

const post = (page: Page, path: string, body: object = {}) =>
  page.evaluate(
    async ({ path, body }) => {
      const headers = { 'Content-Type': 'application/json' };
      const response = await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(await response.text());
    },
    { path, body },
  );

export const signIn = (page: Page, { recoveryCode }: Member) => post(page, 'api/sign-in', { code: recoveryCode });

export const signOut = (page: Page) => post(page, 'api/sign-out');

/** Leaves that browser a guest. */
export async function makeMember(page: Page, name: string): Promise<Member> {
  const member = await makePlayer(page, name);
  await signOut(page);
  return member;
}

interface Plan {
  /** Who resigns. Without it the game goes on. */
  loser?: Colour;
  terms?: object;
}

/** Rated, public games in which each side has moved, played by signing that browser in as each in turn. Returns their ids. */
export async function playGames(page: Page, players: Record<Colour, Member>, plans: Plan[]): Promise<string[]> {
  const ids: string[] = [];
  async function inEach(colour: Colour, request: (plan: Plan) => Record<string, unknown> | null) {
    await signIn(page, players[colour]);
    const requests = plans.flatMap((plan, index) => {
      const own = request(plan);
      return own ? [{ type: 'open', game: ids[index] }, own] : [];
    });
    if (requests.length > 0) await askServer(page, requests);
  }

  await signIn(page, players.dark);
  for (const { terms } of plans) {
    const secret = randomBytes(16).toString('hex');
    const usual = {
      as_player: true,
      colour: 'dark',
      rated: true,
      public: true,
      clock: { seconds: 3600, increment: 5 },
    };
    const { game } = await askServer(page, [{ type: 'create', secret, ...usual, ...terms }]);
    ids.push((game as { id: string }).id);
  }
  await signIn(page, players.light);
  await askServer(
    page,
    ids.map((game) => ({ type: 'join', game, as_player: true })),
  );
  for (const [index, { mover, turn: move }] of matchOf(gameAfter(CAPTURE_ROUND.slice(0, 3))).turns.entries())
    await inEach(mover, () => ({ type: 'move', turn: index + 1, move }));
  for (const colour of ['light', 'dark'] as const)
    await inEach(colour, ({ loser }) => (loser === colour ? { type: 'resign' } : null));
  return ids;
}
