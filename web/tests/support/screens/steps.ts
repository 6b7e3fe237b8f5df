/** What the ways to the screens are made of. */
import type { Page } from 'playwright-core';
import type { Visit } from '../browser';
import { askServer, expectPieces, gameOnServer, goTo } from '../online';
import { CAPTURE_ROUND } from '../rounds';
import { button } from '../screen';

export interface Screen extends Visit {
  steps?: (page: Page) => Promise<unknown>;
  /** Selectors. */
  inSight?: string[];
}

export const press =
  (...names: (string | RegExp)[]) =>
  async (page: Page) => {
    for (const name of names) await button(page, name).first().click();
  };

export const until = (selector: string) => (page: Page) => page.locator(selector).first().waitFor();

export const inTurn =
  (...steps: ((page: Page) => Promise<unknown>)[]) =>
  async (page: Page) => {
    for (const step of steps) await step(page);
  };

export const CLOCK = { clock: { seconds: 3600, increment: 5 } };
export const TURN = '.status h2';

/** Returns the way to send a request as the opponent. */
export async function sitOnline(page: Page) {
  const game = await gameOnServer(page, CAPTURE_ROUND.slice(0, 5), CLOCK);
  await goTo(page, game.links.dark);
  await expectPieces(page, 5);
  return (request: Record<string, unknown>) =>
    askServer(page, [{ type: 'open', game: game.id, secret: game.secrets.light }, request]);
}
