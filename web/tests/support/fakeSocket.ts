import { vi } from 'vitest';
import type { Network, Request, Socket } from '../../src/features/online/net/connection.svelte';

/** The server's end of a WebSocket, worked by hand. */
export class FakeSocket implements Socket {
  onmessage: Socket['onmessage'] = null;
  onclose: Socket['onclose'] = null;
  readonly sent: Request[] = [];
  closed = false;

  send(text: unknown): void {
    this.sent.push(JSON.parse(text as string) as Request);
  }

  close(): void {
    this.closed = true;
  }

  async deliver(message: object | string): Promise<void> {
    const data = typeof message === 'string' ? message : JSON.stringify(message);
    this.onmessage?.call(this as never, { data } as MessageEvent);
    await vi.advanceTimersByTimeAsync(0);
  }

  greet(run = 'first'): Promise<void> {
    return this.deliver({ type: 'hello', protocol: 1, run });
  }

  /** Replies to the latest request. */
  answer(fields: object = {}): Promise<void> {
    return this.deliver({ type: 'ok', ref: this.sent.at(-1)?.ref, ...fields });
  }

  refuse(code: string, message: string): Promise<void> {
    return this.answer({ type: 'error', code, message });
  }

  breakOff(): void {
    this.onclose?.call(this as never, {} as CloseEvent);
  }
}

/** Every socket that has been dialled. It needs fake timers. */
export class FakeNetwork implements Network {
  readonly sockets: FakeSocket[] = [];
  up = true;
  /** How often the server's health has been asked about. */
  polls = 0;

  isUp(): Promise<boolean> {
    this.polls++;
    return Promise.resolve(this.up);
  }

  dial(): FakeSocket {
    this.sockets.push(new FakeSocket());
    return this.latest;
  }

  get latest(): FakeSocket {
    const socket = this.sockets.at(-1);
    if (!socket) throw new Error('Nothing has been dialled.');
    return socket;
  }

  /** Waits for the page to dial, and greets it. */
  async accept(run?: string): Promise<void> {
    await vi.advanceTimersByTimeAsync(0);
    await this.latest.greet(run);
  }

  async reconnect(run?: string): Promise<void> {
    this.latest.breakOff();
    await vi.advanceTimersToNextTimerAsync();
    await this.accept(run);
  }
}
