import { SvelteMap } from 'svelte/reactivity';
import type { App } from '../../../model/app.svelte';
import type { Seats } from '../../../model/seats.svelte';
import { adoptSeats, keepMine, lookUp } from '../keeping';
import { Connection, isPassing, type Network } from '../net/connection.svelte';
import { identity } from '../net/identity.svelte';
import { myGamesReply, type Mine, type Summary } from '../net/protocol';
import { ownGames, type OwnGame, type PlayersGame } from './ownGames';

/**
 * How the page's own games stand, whichever screen is open. The server tells a player of each change. It doesn't know
 * which seats a guest has, so those games are asked about.
 */
export class Turns {
  connection = $state.raw<Connection | null>(null);
  /** The player whose games have all been told, or null. */
  listedFor = $state<string | null>(null);
  /** How many finished games a screen lists. They are asked about too, for their results and rematches. */
  finishedInSight = $state(0);
  /** By id. Null is a game that the server doesn't have. */
  readonly summaries = new SvelteMap<string, Summary | null>();

  readonly #seats: Seats;
  readonly #mine = new SvelteMap<string, PlayersGame>();

  constructor(seats: Seats) {
    this.#seats = seats;
  }

  get games(): OwnGame[] {
    return ownGames(this.#seats.all, this.#mine, this.summaries);
  }

  /** The games of which the server says nothing unasked. */
  get untold(): string[] {
    const { all } = this.#seats;
    const finished = all.filter(({ status }) => status === 'over').slice(0, this.finishedInSight);
    return [...all.filter(({ status }) => status !== 'over'), ...finished]
      .map(({ game }) => game)
      .filter((game) => (this.#mine.get(game)?.status ?? 'over') === 'over');
  }

  /** Returns the way to hang up. */
  connect(network: Network): () => void {
    const connection: Connection = new Connection(network, {
      greeted: () => void this.#catchUp(connection),
      pushed: (push) => push.type === 'my-game' && this.#take(push.game),
    });
    this.connection = connection;
    return () => {
      connection.close();
      this.connection = null;
      this.#forgetPlayer();
    };
  }

  async look(games: readonly string[]): Promise<void> {
    if (!this.connection) return;
    for (const [game, summary] of await lookUp(this.#seats, this.connection, games)) this.summaries.set(game, summary);
  }

  async #catchUp(connection: Connection): Promise<void> {
    const player = identity.player?.id ?? null;
    if (player !== this.listedFor) this.#forgetPlayer();
    await adoptSeats(this.#seats, connection, player);
    if (!player || player !== identity.player?.id) return;
    const { value, refusal } = await connection.request({ type: 'my-games' }, myGamesReply);
    if (refusal) return isPassing(refusal) ? undefined : connection.drop();
    this.#mine.clear();
    for (const game of value.games) this.#take(game);
    keepMine(this.#seats, value.games);
    this.listedFor = player;
  }

  #take(game: Mine): void {
    const { id, names, status, left } = game;
    const neverBegun = status === 'over' && (names.dark === null || names.light === null);
    if (neverBegun) this.#mine.delete(id);
    else this.#mine.set(id, { ...game, deadline: left === null ? null : Date.now() + left });
    this.summaries.delete(id);
  }

  #forgetPlayer(): void {
    this.#mine.clear();
    this.listedFor = null;
  }
}

let turns: Turns | undefined;

/** There is one for the page. `Watch` keeps it up to date. */
export const turnsOf = (app: App) => (turns ??= new Turns(app.seats));
