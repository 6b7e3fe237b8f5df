import * as v from 'valibot';
import { identity } from './identity.svelte';
import { messageSchema, plainReply, PROTOCOL, type Player, type Push } from './protocol';
import { failure, refusalInWords, type Refusal, type Reply } from './refusals';

export type { Refusal, Reply };

export type Socket = Pick<WebSocket, 'send' | 'close' | 'onmessage' | 'onclose'>;
export type Request = { type: string } & Record<string, unknown>;

export interface Network {
  /** Whether the server answers a plain request. It never rejects. */
  isUp(): Promise<boolean>;
  dial(): Socket;
}

/** After these the server closes the link, and the request is made again on the next. */
export const isPassing = ({ code }: Refusal) => code === 'lost' || code === 'rate';

export interface Listener {
  /** After each new connection, which a change of player also brings. `run` changes when the server restarts. */
  greeted(run: string): void;
  pushed(push: Push): void;
  /** An open link is gone. `at` is the last moment, by `Date.now`, at which it seemed to work. */
  lost?(at: number): void;
}

export const TIMING_MS = {
  /** The silence after which the server is asked for a sign of life. A page can't see WebSocket's own pings. */
  quiet: 5000,
  /** How long a greeting or a reply may take. */
  patience: 6000,
  /** The same for a page that has just woken, whose link is probably dead. */
  patienceOnWaking: 2500,
  firstRetry: 250,
  longestRetry: 3000,
};

/** The server closes a link with this code when its device is signed out. */
const SIGNED_OUT = 4001;

const frameSchema = v.pipe(v.string(), v.parseJson(), messageSchema);

/** A WebSocket that comes back by itself, and pairs each request with its reply. */
export class Connection {
  /** `incompatible` is final: the server speaks another version of the protocol. */
  status = $state<'connecting' | 'open' | 'lost' | 'incompatible'>('connecting');

  readonly #network: Network;
  readonly #listener: Listener;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  readonly #awaited = new Map<number, (reply: Reply<unknown>) => void>();
  #socket: Socket | null = null;
  /** The next retry, ping or giving up. There is only ever one of them. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastRef = 0;
  #failures = 0;
  /** Counts the hang-ups, so that a late answer to `isUp` is known. */
  #attempt = 0;
  #heardAt = 0;
  #closed = false;
  /** The id of the player that the server takes this link for, once it has greeted. */
  #player: string | undefined;
  readonly #stopFollowingPlayer = identity.onChange(() => {
    if (this.status !== 'open' || this.#player !== identity.player?.id) this.#redial();
  });

  constructor(network: Network, listener: Listener) {
    this.#network = network;
    this.#listener = listener;
    void this.#connect();
  }

  /** It never rejects, and never waits for a connection. */
  async request<T>(request: Request, schema: v.GenericSchema<unknown, T>): Promise<Reply<T>> {
    const socket = this.#socket;
    if (!socket || this.status !== 'open') return failure('lost');
    const ref = ++this.#lastRef;
    if (this.#awaited.size === 0) this.#giveUpAfter(TIMING_MS.patience);
    const reply = await new Promise<Reply<unknown>>((resolve) => {
      this.#awaited.set(ref, resolve);
      socket.send(JSON.stringify({ ...request, ref }));
    });
    if (reply.refusal) return reply;
    const read = v.safeParse(schema, reply.value);
    return read.success ? { value: read.output } : failure('unreadable');
  }

  /** For when the page is shown again or the network changes: reconnects at once, or tests the link. */
  wake(): void {
    if (this.#closed) return;
    if (this.status !== 'open') return void this.#connect();
    this.#ping();
    this.#giveUpAfter(TIMING_MS.patienceOnWaking);
  }

  /** Gives this link up, and tries another soon. */
  drop(): void {
    if (this.#closed) return;
    this.#hangUp();
    if (this.status === 'open') this.#listener.lost?.(Math.min(Date.now(), this.#heardAt + TIMING_MS.quiet));
    this.status = 'lost';
    const longest = Math.min(TIMING_MS.longestRetry, TIMING_MS.firstRetry * 2 ** this.#failures++);
    // Spread out, so that a restarted server doesn't get everybody back at the same moment.
    this.#after(longest * (0.5 + Math.random() / 2), () => void this.#connect());
  }

  close(): void {
    this.#closed = true;
    this.#stopFollowingPlayer();
    this.#hangUp();
  }

  /** The server reads the cookie only when a link is made. */
  #redial(): void {
    if (this.status === 'open') {
      this.status = 'connecting';
      this.#listener.lost?.(Date.now());
    }
    void this.#connect();
  }

  async #connect(): Promise<void> {
    this.#hangUp();
    const attempt = this.#attempt;
    // Firefox holds back a WebSocket for longer after each one that fails, up to a minute.
    const isUp = await this.#network.isUp();
    if (attempt !== this.#attempt) return;
    if (!isUp) return this.drop();
    const socket = (this.#socket = this.#network.dial());
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = ({ code }) => (code === SIGNED_OUT && this.#player ? this.#redial() : this.drop());
    this.#giveUpAfter(TIMING_MS.patience);
  }

  #hangUp(): void {
    this.#attempt++;
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    for (const resolve of this.#awaited.values()) resolve(failure('lost'));
    this.#awaited.clear();
  }

  #receive(data: unknown): void {
    const { success, output: message } = v.safeParse(frameSchema, data);
    if (!success) return;
    this.#heardAt = Date.now();
    if (message.type === 'hello') return this.#greet(message.protocol, message.run, message.player);
    if (message.type === 'ok') this.#failures = 0;
    if (message.type === 'ok' || message.type === 'error') {
      const ref = message.ref ?? 0;
      this.#awaited.get(ref)?.(
        message.type === 'ok'
          ? { value: message }
          : { refusal: { code: message.code, message: refusalInWords(message) } },
      );
      this.#awaited.delete(ref);
      this.#watch();
    } else {
      // Pushes alone don't show that our own messages get through.
      if (this.#awaited.size === 0) this.#watch();
      this.#listener.pushed(message);
    }
  }

  #greet(protocol: number, run: string, player: Player | null): void {
    if (protocol !== PROTOCOL) {
      this.status = 'incompatible';
      return this.close();
    }
    this.status = 'open';
    this.#player = player?.id;
    identity.learn(player);
    this.#watch();
    this.#listener.greeted(run);
  }

  #watch(): void {
    if (this.#awaited.size > 0) this.#giveUpAfter(TIMING_MS.patience);
    else this.#after(TIMING_MS.quiet, () => this.#ping());
  }

  #ping(): void {
    void this.request({ type: 'ping' }, plainReply);
  }

  #giveUpAfter(milliseconds: number): void {
    this.#after(milliseconds, () => this.drop());
  }

  #after(milliseconds: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }
}
