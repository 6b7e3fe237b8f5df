/** Tournaments that are set up by requests, for tests of what the pages show of them. */
import { randomBytes } from 'node:crypto';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { TournamentState } from '../../src/features/online/net/protocol';
import { gameAfter, matchOf } from './core';
import { makePlayer } from './online';

type Fields = Record<string, unknown>;

/** Sends a request as one player. A refusal throws. */
export type Ask = (request: Fields) => Promise<Fields>;

/** Runs in the page. The link stays its player's, whoever the browser signs in as later. */
function dial() {
  const socket = new WebSocket(new URL('api/socket', location.href).href.replace('http', 'ws'));
  const awaited: ((reply: Fields) => void)[] = [];
  const nextReply = () => new Promise<Fields>((resolve) => awaited.push(resolve));
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    const message = JSON.parse(data) as Fields;
    if (['hello', 'ok', 'error'].includes(message.type as string)) awaited.shift()?.(message);
  };
  return nextReply().then(() => ({
    ask(request: Fields) {
      socket.send(JSON.stringify(request));
      return nextReply();
    },
  }));
}

/** Makes a player, whom the page's browser is signed in as until the next is made. */
export async function member(page: Page, name: string): Promise<{ id: string; ask: Ask }> {
  await page.context().clearCookies();
  const { id } = await makePlayer(page, name);
  const link = await page.evaluateHandle(dial);
  async function ask(request: Fields) {
    const reply = await link.evaluate((own, fields) => own.ask(fields), request);
    if (reply.type === 'error') throw new Error(JSON.stringify(reply));
    return reply;
  }
  return { id, ask };
}

/** A tournament whose entrants live in one page, which must not be reloaded. */
export class Evening {
  id = '';
  #organiser!: Ask;
  readonly #entrants = new Map<string, Ask>();
  readonly #page: Page;

  private constructor(page: Page) {
    this.#page = page;
  }

  /** The page's browser is left signed in as the organiser. */
  static async on(page: Page, organiser: string, entrants: string[], terms: Fields = {}): Promise<Evening> {
    const evening = new Evening(page);
    const members = [];
    for (const name of entrants) members.push(await member(page, name));
    evening.#organiser = (await member(page, organiser)).ask;
    const { tournament } = await evening.#organiser({
      ...{ type: 'tournament-create', secret: randomBytes(16).toString('hex'), name: 'Club evening' },
      ...{ system: 'swiss', rounds: 3, clock: { seconds: 600, increment: 5 } },
      ...{ break_seconds: 600, no_show_seconds: 600, ...terms },
    });
    evening.id = (tournament as TournamentState).id;
    for (const entrant of members) await evening.#enter(entrant);
    return evening;
  }

  /** The page's browser is left signed in as this player. */
  async admit(name: string): Promise<void> {
    await this.#enter(await member(this.#page, name));
  }

  organise(type: string, fields: Fields = {}): Promise<Fields> {
    return this.#organiser({ type: `tournament-${type}`, tournament: this.id, ...fields });
  }

  async state(): Promise<TournamentState> {
    return (await this.organise('open')).tournament as TournamentState;
  }

  /** Plays those moves on a board of this round, counted from 1. */
  async play(board: number, moves: string[]): Promise<void> {
    const pairing = (await this.state()).pairings[board - 1]!;
    for (const [index, { mover, turn: move }] of matchOf(gameAfter(moves)).turns.entries()) {
      const ask = this.#entrants.get(pairing[mover]!)!;
      await ask({ type: 'open', game: pairing.game });
      await ask({ type: 'move', turn: index + 1, move });
    }
  }

  /** Light resigns each game of this round, or Dark where Light plays from another page. */
  async finishRound(): Promise<void> {
    for (const { dark, light, game, result } of (await this.state()).pairings) {
      const ask = this.#entrants.get(light ?? '') ?? this.#entrants.get(dark);
      if (!ask || result !== null) continue;
      await ask({ type: 'open', game });
      await ask({ type: 'resign' });
    }
    const isOver = ({ status, next_round_in: wait }: TournamentState) => status === 'over' || wait !== null;
    await expect.poll(async () => isOver(await this.state())).toBe(true);
  }

  async #enter({ id, ask }: { id: string; ask: Ask }): Promise<void> {
    this.#entrants.set(id, ask);
    await ask({ type: 'tournament-join', tournament: this.id });
  }
}
