import type { Core } from '../../../core/core';
import { COLOURS, type Colour, type Match } from '../../../core/types';
import { Connection, isPassing, type Request, type Socket } from '../net/connection.svelte';
import { gameReply, plainReply } from '../net/protocol';
import type { GameEvent, GameReply, Presence, Push, Terms } from '../net/protocol';
import { readingOf, type Reading } from './clock';
import { fold, hasBegun, recordOf, UNBEGUN, type Story } from './story';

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

const NOT_SENT = 'Nothing was sent, because the connection is lost. Try again when it is back.';

/** One game on the server, followed through lost connections and restarts. */
export class Session {
  readonly id: string;
  readonly connection: Connection;
  secret: string | null;
  seat = $state<Colour | null>(null);
  /** These two are null until the server has first answered. */
  terms = $state.raw<Terms | null>(null);
  match = $state.raw<Match | null>(null);
  story = $state.raw(UNBEGUN);
  clocks = $state.raw<Reading | null>(null);
  present = $state.raw<Presence>({ dark: false, light: false, watchers: 0 });
  /** A move that the server has yet to confirm. It is sent again on each new connection. */
  pending = $state.raw<{ turn: number; move: string } | null>(null);
  /** The name under which the free seat has been asked for, until the answer comes. */
  joining = $state<string | null>(null);
  /** What last went wrong, as a sentence. */
  trouble = $state<string | null>(null);
  fault = $state.raw<Fault | null>(null);

  readonly #core: Core;
  #listeners: ((news: News[]) => void)[] = [];
  #caughtUp = $state(false);
  /** The server's run, and the one that the story came from. */
  #run = '';
  #runOfStory = '';

  constructor(core: Core, dial: () => Socket, id: string, secret: string | null) {
    this.#core = core;
    this.id = id;
    this.secret = secret;
    this.connection = new Connection(dial, {
      greeted: (run) => {
        this.#run = run;
        void this.#catchUp();
      },
      pushed: (push) => this.#take(push),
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

  join(secret: string, name: string): void {
    this.secret = secret;
    this.joining = name;
    this.trouble = null;
    void this.#catchUp();
  }

  /** The move must be legal. */
  move(move: string): void {
    if (!this.yourTurn) return;
    this.pending = { turn: this.story.turn, move };
    this.trouble = null;
    void this.#sendMove();
  }

  /** For anything but a move. It is never sent twice, as by then it may no longer be meant. */
  async ask(request: Request): Promise<boolean> {
    this.trouble = null;
    if (!this.live) {
      this.trouble = NOT_SENT;
      return false;
    }
    const { refusal } = await this.connection.request(request, plainReply);
    if (refusal?.code === 'lost') this.trouble = 'The connection was lost, so that may not have reached the server.';
    else if (refusal) this.trouble = `The server refused: ${refusal.message}.`;
    return !refusal;
  }

  async #catchUp(): Promise<void> {
    this.#caughtUp = false;
    const { id: game, joining: name } = this;
    const secret = this.secret ?? undefined;
    // A restarted server may have gone back to a backup.
    const after = this.#run === this.#runOfStory ? this.story.last : 0;
    const request = name === null ? { type: 'open', game, secret, after } : { type: 'join', game, secret, name };
    const { value, refusal } = await this.connection.request(request, gameReply);
    if (value) {
      if (name !== null) this.joining = null;
      return this.#resume(value);
    }
    if (isPassing(refusal)) return;
    if (refusal.code === 'no-game') return this.#fail({ kind: 'missing' });
    if (refusal.code === 'unreadable') return this.#fail({ kind: 'unreadable', detail: refusal.message });
    if (name === null) {
      this.trouble = `The game could not be opened: ${refusal.message}.`;
      return this.connection.drop();
    }
    this.joining = null;
    this.trouble =
      refusal.code === 'seat-taken'
        ? 'Somebody else accepted first, so you are watching.'
        : `You did not get the seat: ${refusal.message}.`;
    return this.#catchUp();
  }

  #resume({ seat, after, events, game, clocks, present }: GameReply): void {
    const story = fold(after === 0 ? UNBEGUN : this.story, events);
    if (!story) return this.#fail({ kind: 'unreadable', detail: 'some of its events are missing' });
    const news = this.terms ? events.filter(({ number }) => number > this.story.last) : [];
    if (this.trouble === NOT_SENT) this.trouble = null;
    if (story.last < this.story.last) this.trouble = 'The server has gone back to an earlier moment of this game.';
    if (!this.#adopt(game, story, events)) return;
    this.seat = seat;
    this.clocks = readingOf(clocks);
    this.present = present;
    this.#runOfStory = this.#run;
    this.#caughtUp = true;
    this.#tell(news);
    void this.#sendMove();
  }

  #take(push: Push): void {
    // Until it has caught up, the reply that it waits for holds all of this.
    if (!this.#caughtUp || !this.terms || push.type === 'challenges' || push.game !== this.id) return;
    if (push.type === 'expired') return this.#fail({ kind: 'expired' });
    if (push.type === 'said') return this.#tell([{ kind: 'said', by: push.by, phrase: push.phrase }]);
    if (push.type === 'present') return this.#notePresence(push.present);
    if (push.type === 'clocks') return void (this.clocks = readingOf(push.clocks));
    if (push.event.number <= this.story.last) return;
    const story = fold(this.story, [push.event]);
    if (!story) return void this.#catchUp();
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
    const samePosition = match.position.key.text === this.match?.position.key.text;
    if (pending && (story.turn !== pending.turn || story.ending || !samePosition)) {
      const played = events.some(
        (one) => one.kind === 'move' && one.turn === pending.turn && one.move === pending.move,
      );
      if (!played) this.trouble = 'Your move was not played, because the game had changed before it arrived.';
      this.pending = null;
    }
    this.terms = terms;
    this.story = story;
    this.match = match;
    return true;
  }

  async #sendMove(): Promise<void> {
    const { pending } = this;
    if (!pending || !this.live) return;
    const { refusal } = await this.connection.request({ type: 'move', ...pending }, plainReply);
    if (this.pending !== pending || (refusal && isPassing(refusal))) return;
    // Its event comes before the reply and settles it, so that event has been missed.
    if (!refusal) return this.connection.drop();
    this.pending = null;
    const advice = refusal.code === 'storage' ? ` ${this.clocks ? 'The clocks stand still. ' : ''}Try again soon.` : '';
    this.trouble = `Your move was not played: ${refusal.message}.${advice}`;
    this.#tell([{ kind: 'refused', move: pending.move }]);
    if (refusal.code !== 'storage') void this.#catchUp();
  }

  #fail(fault: Fault): void {
    this.fault = fault;
    this.connection.close();
    this.#tell([]);
  }

  #tell(news: News[]): void {
    for (const listener of this.#listeners) listener(news);
  }
}
