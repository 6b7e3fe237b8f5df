/** The real `cathedral serve`, on loopback with a database of its own. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ProxyOptions } from 'vite';
import { afterAll, beforeAll } from 'vitest';
import { PROGRAM } from './program';

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export class GameServer {
  port = 0;
  #folder = '';
  #process: ChildProcess | undefined;
  /** Each browser's connections through the proxy, and the browsers that are cut off, by user agent. */
  readonly #links: { agent: string; socket: Socket }[] = [];
  readonly #cut = new Set<string>();
  readonly #flags: string[];

  /** Runs it for this file's tests, with those flags at every start. Call this before `useBrowser`. */
  constructor(...flags: string[]) {
    this.#flags = flags;
    beforeAll(async () => {
      if (!existsSync(PROGRAM)) throw new Error('Run scripts/build first, or set CATHEDRAL to the program’s path.');
      this.#folder = mkdtempSync(join(tmpdir(), 'cathedral-games-'));
      this.port = await freePort();
      await this.start();
    });
    afterAll(async () => {
      await this.kill();
      rmSync(this.#folder, { recursive: true, force: true });
    });
  }

  async start(...flags: string[]): Promise<void> {
    const settings = ['--port', String(this.port), '--db', join(this.#folder, 'games.db'), ...this.#flags, ...flags];
    const server = spawn(PROGRAM, ['serve', ...settings], { stdio: ['ignore', 'pipe', 'ignore'] });
    this.#process = server;
    await new Promise((listening, failed) => {
      server.stdout.on('data', listening);
      server.on('error', failed).on('exit', (status) => failed(new Error(`cathedral serve exited with ${status}`)));
    });
  }

  async kill(): Promise<void> {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
  }

  /** For `useBrowser`, which puts the app and the server under a sub-path, as a host's proxy might. */
  readonly proxy = (): ProxyOptions => ({
    target: `http://127.0.0.1:${this.port}`,
    ws: true,
    rewrite: (path) => path.replace(/^.*(?=\/api\/|\/healthz)/, ''),
    bypass: ({ headers, socket }) => {
      const agent = headers['user-agent'] ?? '';
      this.#links.push({ agent, socket });
      if (!this.#cut.has(agent)) return undefined;
      socket.destroy();
      return false;
    },
  });

  /** Takes one browser off the network, until `reconnect`. */
  cutOff(userAgent: string): void {
    this.#cut.add(userAgent);
    for (const { agent, socket } of this.#links) if (agent === userAgent) socket.destroy();
  }

  reconnect(userAgent: string): void {
    this.#cut.delete(userAgent);
  }
}
