import { SvelteMap } from 'svelte/reactivity';
import * as v from 'valibot';
import { t } from '../../../lib/messages/messages.svelte';
import type { App } from '../../../model/app.svelte';
import { secretSchema, type Seats } from '../../../model/seats.svelte';
import type { Slot } from '../../../lib/storage/slot';
import { choicesSchema, type Choices } from '../choices';
import { lookUp, newSeat } from '../keeping';
import { Connection, isPassing, type Network } from '../net/connection.svelte';
import { gameReply, lobbyReply, type Summary } from '../net/protocol';
import { drawSecret } from '../net/server';

type Order = Choices & { secret: string };

/** The open challenges, the state of this browser's games, and the making of a new one. */
export class Lobby {
  readonly connection: Connection;
  /** Null until the server has first answered. */
  challenges = $state.raw<Summary[] | null>(null);
  /** By id. Null is a game that the server doesn't have. */
  readonly summaries = new SvelteMap<string, Summary | null>();
  /** A game that has been asked for. It is stored first, and asked for again until the server answers. */
  order = $state.raw<Order | null>(null);
  trouble = $state<string | null>(null);

  readonly #seats: Seats;
  readonly #orderSlot: Slot<Order>;
  /** Not set for an order that an earlier page left, whose game only joins the list. */
  #onmade: ((game: string) => void) | null = null;

  constructor({ core, storage, seats }: Pick<App, 'core' | 'storage' | 'seats'>, network: Network) {
    this.#seats = seats;
    const schema = v.object({ ...choicesSchema(core).entries, secret: secretSchema });
    // The form says itself when this can't be stored.
    this.#orderSlot = storage.slot({ key: 'cathedral.online.order', version: 1, schema }, () => {});
    this.order = this.#orderSlot.load() ?? null;
    this.connection = new Connection(network, {
      greeted: () => void (this.order ? this.#sendOrder(this.order) : this.#follow()),
      pushed: (push) => push.type === 'challenges' && (this.challenges = push.challenges),
    });
  }

  /** Returns false, and asks for nothing, if the secret can't be stored and `evenUnstored` isn't set. */
  create(choices: Choices, evenUnstored: boolean, onmade: (game: string) => void): boolean {
    const order = { ...choices, secret: drawSecret() };
    if (!this.#orderSlot.save(order) && !evenUnstored) return false;
    this.order = order;
    this.trouble = null;
    this.#onmade = onmade;
    void this.#sendOrder(order);
    return true;
  }

  /** Asks how those of this browser's games stand. */
  async look(games: readonly string[]): Promise<void> {
    for (const [game, summary] of await lookUp(this.#seats, this.connection, games)) this.summaries.set(game, summary);
  }

  async #follow(): Promise<void> {
    const { value, refusal } = await this.connection.request({ type: 'lobby' }, lobbyReply);
    if (value) this.challenges = value.challenges;
    else if (refusal.code !== 'lost') this.connection.drop();
  }

  async #sendOrder(order: Order): Promise<void> {
    const { value, refusal } = await this.connection.request({ type: 'create', ...order }, gameReply);
    if (refusal && isPassing(refusal)) return;
    // First, so that in full storage the seat has the order's room.
    this.#orderSlot.remove();
    this.order = null;
    if (refusal) this.trouble = t('online.new.failed', { cause: refusal.message });
    else this.#seats.save(value.game.id, newSeat(order.secret, value.seat));
    if (value && this.#onmade) this.#onmade(value.game.id);
    else await this.#follow();
  }
}
