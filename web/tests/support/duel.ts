/** A game between two players, of whom one sits at the page and the other sends requests. */
import { randomBytes } from 'node:crypto';
import type { Page } from 'playwright-core';
import { onlineLink } from '../../src/model/links/online';
import { gameAfter, matchOf } from './core';
import { expectPieces, goTo } from './online';
import { CAPTURE_ROUND } from './rounds';
import { member } from './tournaments';

/** The page is Dark's, after that many moves. After an odd number it is Dark's turn. */
export async function sitAsPlayer(page: Page, [darkName, lightName]: [string, string], moves: number, terms: object) {
  const light = await member(page, lightName);
  const dark = await member(page, darkName);
  const secret = randomBytes(16).toString('hex');
  const made = await dark.ask({ type: 'create', secret, as_player: true, colour: 'dark', ...terms });
  const { id } = made.game as { id: string };
  await light.ask({ type: 'join', game: id, as_player: true });
  for (const [index, { mover, turn: move }] of matchOf(gameAfter(CAPTURE_ROUND.slice(0, moves))).turns.entries())
    await { dark, light }[mover].ask({ type: 'move', turn: index + 1, move });
  await goTo(page, onlineLink(id));
  await expectPieces(page, moves);
  return { id, asOpponent: light.ask };
}
