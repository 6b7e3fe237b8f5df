import { t } from '../../../lib/messages/messages.svelte';
import { isPassing, type Connection } from '../net/connection.svelte';
import { identity } from '../net/identity.svelte';
import { myGamesReply, plainReply } from '../net/protocol';
import { isSamePace } from '../pace';
import type { Wish } from './order';

interface Search {
  wish: Wish;
  player: string | undefined;
  onpaired: (game: string) => void;
  /** The player's games at that pace when the search began. */
  earlier?: string[];
}

/** The search for any opponent, through lost connections. The server forgets it with each one. */
export class Pairing {
  trouble = $state<string | null>(null);

  readonly #connection: Connection;
  #search = $state.raw<Search | null>(null);

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  get wish(): Wish | null {
    return this.#search?.wish ?? null;
  }

  start(wish: Wish, onpaired: (game: string) => void): void {
    this.#search = { wish, player: identity.player?.id, onpaired };
    this.trouble = null;
    void this.resume();
  }

  stop(): void {
    this.#search = null;
    void this.#connection.request({ type: 'unseek' }, plainReply);
  }

  paired(game: string): void {
    const search = this.#search;
    this.#search = null;
    search?.onpaired(game);
  }

  /** To be called on each new connection. */
  async resume(): Promise<void> {
    const search = this.#search;
    if (!search) return;
    if (search.player !== identity.player?.id) return this.stop();

    // The word of a pairing may have been lost with the last connection, and asking again would start a second game.
    const { value } = await this.#connection.request({ type: 'my-games' }, myGamesReply);
    if (search !== this.#search) return;
    const alike = value?.games.filter((game) => game.public && !game.tournament && isSamePace(game, search.wish));
    const earlier = (search.earlier ??= alike?.map(({ id }) => id));
    const missed = alike?.find(({ id, status }) => status === 'playing' && !earlier?.includes(id));
    if (missed) return this.paired(missed.id);

    const { refusal } = await this.#connection.request({ type: 'seek', ...search.wish }, plainReply);
    if (!refusal || isPassing(refusal) || search !== this.#search) return;
    this.#search = null;
    this.trouble = t('lobby.seek.failed', { cause: refusal.message });
  }
}
