import { t } from '../../../lib/messages/messages.svelte';
import type { Core } from '../../../core/core';
import { COLOURS, type Colour, type Match } from '../../../core/types';
import type { UnsentMove } from '../../../model/seats.svelte';
import { Connection, isPassing, TIMING_MS, type Network, type Request } from '../net/connection.svelte';
import { gameReply, isGamePush, plainReply } from '../net/protocol';
import type { GameEvent, GameReply, Presence, Push, RatingChanges, Terms } from '../net/protocol';
import { readingOf, type Reading } from './clock';
import { fold, hasBegun, recordOf, UNBEGUN, withPlayers, type Story } from './story';

/** Something that has just happened, as opposed to what the page found when it opened. */
export type News =
  | GameEvent
  | { kind: 'said'; by: Colour; phrase: string }
  | { kind: 'came' | 'left'; by: Colour }
  | { kind: 'refused'; move: string };

/** Why a game can't be followed any further. */
export interface Fault {
  kind: 'missing' | 'expired' | 'unreadable';
  detail?: string;
}

/** Keeps a move from the moment it is made until the server has played or refused it. */
export interface Outbox {
  /** What an earlier page left unsent. */
  readonly move: UnsentMove | undefined;
  /** Whether the player is at the table, and could make a refused move again. */
  readonly attended: boolean;
  put(move: UnsentMove): void;
  /** `failure` says why it was not played. */
  settle(move: UnsentMove, failure: string | null): void;
}

/** One game on the server, followed through lost connections and restarts. */
export class Session {
  readonly id: string;
  readonly connection: Connection;
  /** Null for a watcher, and for a player, whom the connection itself names. */
  secret = $state<string | null>(null);
  seat = $state<Colour | null>(null);
  /** The server has said that both seats are taken, and neither by this browser. */
  watching = $state(false);
  /** These two are null until the server has first answered. */
  terms = $state.raw<Terms | null>(null);
  match = $state.raw<Match | null>(null);
  story = $state.raw(UNBEGUN);
  clocks = $state.raw<Reading | null>(null);
  present = $state.raw<Presence>({ dark: false, light: false, watchers: 0 });
  /** What a rated game has done to the ratings, once it is over. */
  changes = $state.raw<RatingChanges | null>(null);
  /** A move that the server has yet to confirm. It is sent again on each new connection. */
  pending = $state.raw<UnsentMove | null>(null);
  /** The name under which the free seat has been asked for, until the answer comes. */
  joining = $state<string | null>(null);
  /** What last went wrong, as a sentence. */
  trouble = $state<string | null>(null);
  fault = $state.raw<Fault | null>(null);

  readonly #core: Core;
  readonly #outbox: Outbox;
  #listeners: ((news: News[]) => void)[] = [];
  #caughtUp = $state(false);
  /** The server's run, and the one that the story came from. */
  #run = '';
  #runOfStory = '';

  constructor(core: Core, network: Network, id: string, secret: string | null, outbox: Outbox) {
    this.#core = core;
    this.#outbox = outbox;
    this.pending = outbox.move ?? null;
    this.id = id;
    this.secret = secret;
    this.connection = new Connection(network, {
      greeted: (run) => {
        this.#run = run;
        void this.#catchUp();
      },
      pushed: (push) => this.#take(push),
      lost: (lostAt) => (this.clocks &&= { lostAt, ...this.clocks }),
    });
  }

  get live(): boolean {
    return this.#caughtUp && this.connection.status === 'open';
  }

  get yourTurn(): boolean {
    const { story, seat, match, pending } = this;
    return seat !== null && hasBegun(story) && !story.ending && !pending && match?.position.toMove === seat;
  }

  /** The listener is called after each change to the game. Returns the way to stop. */
  onChange(listener: (news: News[]) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** With no secret, the seat is the player's. */
  join(secret: string | null, name: string): void {
    this.secret = secret;
    this.joining = name;
    this.trouble = null;
    void this.#catchUp();
  }

  /** For a secret that turns up later, as when another tab takes the seat. */
  useSecret(secret: string): void {
    if (this.seat || this.joining !== null || secret === this.secret) return;
    this.secret = secret;
    this.watching = false;
    void this.#catchUp();
  }

  /** For a seat that has become the player's. It must not outlast their signing out. */
  dropSecret(): void {
    if (this.secret === null) return;
    this.secret = null;
    void this.#catchUp();
  }

  /** The move must be legal. */
  move(move: string): void {
    if (!this.yourTurn || !this.match) return;
    this.pending = { turn: this.story.turn, move, position: this.match.position.key.text };
    this.#outbox.put(this.pending);
    this.trouble = null;
    void this.#sendMove();
  }

  /** Shows and sends another tab's move, as that tab may close. The server plays a turn only once. */
  takeOver(move: UnsentMove): void {
    if (!this.yourTurn || move.turn !== this.story.turn || move.position !== this.match?.position.key.text) return;
    this.pending = move;
    this.#tell([]);
    void this.#sendMove();
  }

  /** For anything but a move. It is never sent twice, as by then it may no longer be meant. */
  async ask(request: Request): Promise<boolean> {
    this.trouble = null;
    if (!this.live) {
      this.trouble = t('online.trouble.notSent');
      return false;
    }
    const { refusal } = await this.connection.request(request, plainReply);
    if (refusal?.code === 'lost') this.trouble = t('online.trouble.maybeLost');
    else if (refusal) this.trouble = t('online.trouble.refused', { cause: refusal.message });
    return !refusal;
  }

  async #catchUp(): Promise<void> {
    this.#caughtUp = false;
    const { id: game, joining: name } = this;
    const secret = this.secret ?? undefined;
    // A restarted server may have gone back to a backup.
    const after = this.#run === this.#runOfStory ? this.story.last : 0;
    const joiner = secret ? { secret, name } : { as_player: true };
    const request = name === null ? { type: 'open', game, secret, after } : { type: 'join', game, ...joiner };
    const { value, refusal } = await this.connection.request(request, gameReply);
    // A later request has another secret, and its reply follows.
    if (secret !== (this.secret ?? undefined)) return;
    if (value) {
      if (name !== null) this.joining = null;
      return this.#resume(value);
    }
    if (isPassing(refusal)) return;
    if (refusal.code === 'no-game') return this.#fail({ kind: 'missing' });
    if (refusal.code === 'unreadable') return this.#fail({ kind: 'unreadable', detail: refusal.message });
    if (name === null) {
      this.trouble = t('online.trouble.notOpened', { cause: refusal.message });
      return this.connection.drop();
    }
    this.joining = null;
    this.trouble =
      refusal.code === 'seat-taken'
        ? t('online.trouble.tooLate')
        : t('online.trouble.noSeat', { cause: refusal.message });
    return this.#catchUp();
  }

  #resume({ seat, after, events, game, clocks, present, changes }: GameReply): void {
    const told = fold(after === 0 ? UNBEGUN : this.story, events);
    if (!told) return this.#fail({ kind: 'unreadable', detail: t('online.cause.gap') });
    const story = withPlayers(told, game.players);
    const news = this.terms ? events.filter(({ number }) => number > this.story.last) : [];
    if (this.trouble === t('online.trouble.notSent')) this.trouble = null;
    if (story.last < this.story.last) this.trouble = t('online.trouble.wentBack');
    if (!this.#adopt(game, story, events)) return;
    this.seat = seat;
    this.watching = !seat && hasBegun(story);
    this.clocks = readingOf(clocks);
    this.present = present;
    this.changes = changes;
    this.#runOfStory = this.#run;
    this.#caughtUp = true;
    this.#tell(news);
    void this.#sendMove();
  }

  #take(push: Push): void {
    // Until it has caught up, the reply that it waits for holds all of this.
    if (!this.#caughtUp || !this.terms || !isGamePush(push) || push.game !== this.id) return;
    if (push.type === 'expired') return this.#fail({ kind: 'expired' });
    if (push.type === 'said') return this.#tell([{ kind: 'said', by: push.by, phrase: push.phrase }]);
    if (push.type === 'present') return this.#notePresence(push.present);
    if (push.type === 'clocks') return void (this.clocks = readingOf(push.clocks));
    if (push.type === 'rated') return void (this.changes = push.changes);
    if (push.event.number <= this.story.last) return;
    const story = fold(this.story, [push.event]);
    // Only a reply says whether the seat that was just taken is this browser's.
    if (!story || (push.event.kind === 'seated' && !this.seat)) return void this.#catchUp();
    this.clocks = readingOf(push.clocks);
    if (this.#adopt(this.terms, story, [push.event])) this.#tell([push.event]);
  }

  #notePresence(present: Presence): void {
    const changed = COLOURS.filter((colour) => present[colour] !== this.present[colour]);
    this.present = present;
    this.#tell(changed.map((by) => ({ kind: present[by] ? 'came' : 'left', by })));
  }

  /** Returns whether the core accepts the story. */
  #adopt(terms: Terms, story: Story, events: readonly GameEvent[]): boolean {
    const { value: match, error } = this.#core.bridge.viewMatch(recordOf(terms.rules, story));
    if (!match) {
      this.#fail({ kind: 'unreadable', detail: error });
      return false;
    }
    const { pending } = this;
    if (pending && (story.turn !== pending.turn || story.ending || match.position.key.text !== pending.position)) {
      const played = events.some(
        (one) => one.kind === 'move' && one.turn === pending.turn && one.move === pending.move,
      );
      this.#settle(played ? null : t('online.cause.overtaken', { ended: story.ending !== null }));
    }
    this.terms = terms;
    this.story = story;
    this.match = match;
    return true;
  }

  async #sendMove(): Promise<void> {
    const { pending } = this;
    if (!pending || !this.live) return;
    const { turn, move } = pending;
    const { refusal } = await this.connection.request({ type: 'move', turn, move }, plainReply);
    if (this.pending !== pending || (refusal && isPassing(refusal))) return;
    // Its event comes before the reply and settles it, so that event has been missed.
    if (!refusal) return this.connection.drop();
    const mayWorkLater = refusal.code === 'storage';
    if (mayWorkLater && !this.#outbox.attended)
      return void setTimeout(() => void this.#sendMove(), TIMING_MS.longestRetry);
    this.#settle(refusal.message, mayWorkLater);
    this.#tell([{ kind: 'refused', move }]);
    if (!mayWorkLater) void this.#catchUp();
  }

  #settle(failure: string | null, retry = false): void {
    const { pending } = this;
    if (!pending) return;
    this.pending = null;
    if (failure && this.#outbox.attended) this.trouble = t('online.move.notPlayed', { cause: failure, retry });
    this.#outbox.settle(pending, failure);
  }

  #fail(fault: Fault): void {
    if (fault.kind !== 'unreadable') this.#settle(t('online.cause.gone'));
    this.fault = fault;
    this.connection.close();
    this.#tell([]);
  }

  #tell(news: News[]): void {
    for (const listener of this.#listeners) listener(news);
  }
}
