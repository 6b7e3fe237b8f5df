import { t } from '../../../lib/messages/messages.svelte';
import type { App } from '../../../model/app.svelte';
import type { Seats } from '../../../model/seats.svelte';
import type { Slot } from '../../../lib/storage/slot';
import { newSeat } from '../keeping';
import { Connection, isPassing, type Network } from '../net/connection.svelte';
import { gameReply, lobbyReply, poolReply, type Pool, type Push, type Summary } from '../net/protocol';
import { drawSecret } from '../net/server';
import { orderSchema, type Order } from './order';
import { Pairing } from './pairing.svelte';

/** Who is there to be played, and the making of a new game. */
export class Lobby {
  readonly connection: Connection;
  readonly pairing: Pairing;
  /** These two are null until the server has first answered. */
  challenges = $state.raw<Summary[] | null>(null);
  pool = $state.raw<Pool | null>(null);
  /** A game that has been asked for. It is stored first, and asked for again until the server answers. */
  order = $state.raw<Order | null>(null);
  trouble = $state<string | null>(null);

  readonly #seats: Seats;
  readonly #orderSlot: Slot<Order>;
  /** Not set for an order that an earlier page left, whose game only joins the list. */
  #onmade: ((game: string) => void) | null = null;

  constructor({ core, storage, seats }: Pick<App, 'core' | 'storage' | 'seats'>, network: Network) {
    this.#seats = seats;
    // The form says itself when this can't be stored.
    this.#orderSlot = storage.slot({ key: 'cathedral.online.order', version: 1, schema: orderSchema(core) }, () => {});
    this.order = this.#orderSlot.load() ?? null;
    this.connection = new Connection(network, {
      greeted: () => void (this.order ? this.#sendOrder(this.order) : this.#follow()),
      pushed: (push) => this.#take(push),
    });
    this.pairing = new Pairing(this.connection);
  }

  /** Returns false, and asks for nothing, if a guest's secret can't be stored and `evenUnstored` isn't set. */
  create(terms: Omit<Order, 'secret'>, evenUnstored: boolean, onmade: (game: string) => void): boolean {
    const order = { ...terms, secret: drawSecret() };
    if (!this.#orderSlot.save(order) && !order.as_player && !evenUnstored) return false;
    this.order = order;
    this.trouble = null;
    this.#onmade = onmade;
    void this.#sendOrder(order);
    return true;
  }

  #take(push: Push): void {
    if (push.type === 'challenges') this.challenges = push.challenges;
    if (push.type === 'pool') this.pool = push;
    if (push.type === 'paired') this.pairing.paired(push.game);
  }

  async #follow(): Promise<void> {
    void this.connection.request({ type: 'pool' }, poolReply).then(({ value }) => value && (this.pool = value));
    void this.pairing.resume();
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
    else if (!order.as_player) this.#seats.save(value.game.id, newSeat(order.secret, value.seat));
    if (value && this.#onmade) this.#onmade(value.game.id);
    else await this.#follow();
  }
}
