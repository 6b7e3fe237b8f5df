import { SvelteMap } from 'svelte/reactivity';
import { t } from '../../../lib/messages/messages.svelte';
import { Connection, isPassing, type Network, type Request } from '../net/connection.svelte';
import { plainReply, roundReply, tournamentOpenReply } from '../net/protocol';
import type { Board, Pairing, Push, TournamentState } from '../net/protocol';
import { readingOf, type Reading } from '../play/clock';

export interface LiveBoard {
  board: Board;
  clocks: Reading | null;
}

/** One tournament as it goes on, and the requests that change it. */
export class Feed {
  readonly id: string;
  readonly connection: Connection;
  /** Null until the server has first answered. It outlasts a lost connection. */
  tournament = $state.raw<TournamentState | null>(null);
  /** This round's games, by id. */
  readonly boards = new SvelteMap<string, LiveBoard>();
  /** When the break ends, by `Date.now`. Null outside a break, and while the page can't know. */
  nextRoundAt = $state<number | null>(null);
  missing = $state(false);
  /** Whether a change is on its way, so that a second tap makes no second one. */
  busy = $state(false);
  /** Joining waits for a connection, as a new player's is still being made. */
  joining = $state(false);
  trouble = $state<string | null>(null);

  constructor(network: Network, id: string) {
    this.id = id;
    this.connection = new Connection(network, {
      greeted: () => void this.#open(),
      pushed: (push) => this.#receive(push),
      lost: (at) => this.#freeze(at),
    });
  }

  /** Returns whether the server made the change. If not, `trouble` says why. */
  async change(request: Request): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    const { refusal } = await this.connection.request({ ...request, tournament: this.id }, plainReply);
    this.busy = false;
    this.trouble = refusal ? t('tournament.failed', { cause: refusal.message }) : null;
    return !refusal;
  }

  async join(): Promise<void> {
    this.joining = true;
    const { refusal } = await this.connection.request({ type: 'tournament-join', tournament: this.id }, plainReply);
    if (refusal && isPassing(refusal)) return;
    this.joining = false;
    this.trouble = refusal ? t('tournament.failed', { cause: refusal.message }) : null;
  }

  /** It names the round, so that a late tap can't cut the next break short. */
  startRound(round: number): void {
    void this.change({ type: 'tournament-start', round });
  }

  /** An earlier round, or the reason why it can't be had. */
  async pairingsOf(round: number): Promise<Pairing[] | string> {
    const request = { type: 'tournament-round', tournament: this.id, round };
    const { value, refusal } = await this.connection.request(request, roundReply);
    return value ? value.pairings : t('tournament.failed', { cause: refusal.message });
  }

  async #open(): Promise<void> {
    const request = { type: 'tournament-open', tournament: this.id };
    const { value, refusal } = await this.connection.request(request, tournamentOpenReply);
    if (refusal) {
      this.missing = refusal.code === 'not-found' || refusal.code === 'bad-request';
      // Nobody stands by a projector to reload it, so even a missing tournament is asked for on the next link.
      if (!this.missing && refusal.code !== 'lost') this.connection.drop();
      return;
    }
    this.missing = false;
    this.#adopt(value.tournament);
    for (const board of value.boards) this.#show(board);
    if (this.joining) await this.join();
  }

  #receive(push: Push): void {
    if (push.type === 'tournament' && push.tournament.id === this.id) this.#adopt(push.tournament);
    if (push.type === 'board' && push.tournament === this.id) this.#show(push.board);
  }

  #adopt(tournament: TournamentState): void {
    const { pairings, next_round_in: wait } = tournament;
    // Only the round that is replaced, as a new round's boards may come before its pairings.
    for (const { game } of this.tournament?.pairings ?? [])
      if (game && !pairings.some((pairing) => pairing.game === game)) this.boards.delete(game);
    this.tournament = tournament;
    this.nextRoundAt = wait === null ? null : Date.now() + wait;
  }

  #show(board: Board): void {
    this.boards.set(board.game, { board, clocks: readingOf(board.clocks) });
  }

  #freeze(lostAt: number): void {
    this.nextRoundAt = null;
    for (const [game, { board, clocks }] of this.boards)
      if (clocks) this.boards.set(game, { board, clocks: { lostAt, ...clocks } });
  }
}
