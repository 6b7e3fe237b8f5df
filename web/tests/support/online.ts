/** Online games as players and their pages see them. */
import { randomBytes } from 'node:crypto';
import jsQR from 'jsqr';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { COLOURS, type ByColour } from '../../src/core/types';
import type { Player } from '../../src/features/online/net/protocol';
import { onlineLink } from '../../src/model/links/online';
import { gameAfter, matchOf } from './core';
import { squaresOf } from './screen';

/** Small, as a page without a graphics card is slow to paint. */
export const SMALL = { viewport: { width: 900, height: 600 } };

/** What Chromium logs while the server or the network is away. */
export const OUTAGE = /WebSocket connection to|Failed to load resource/;

type Fields = Record<string, unknown>;

/** A page in any browser. The script is sent as text, so it sees nothing but its argument. */
export interface Scriptable {
  evaluate<Result, Argument>(
    script: (argument: Argument) => Result | Promise<Result>,
    argument: Argument,
  ): Promise<Result>;
}

/** Sends requests in turn on a connection of their own, from that page. Returns the last reply. */
export function askServer(page: Scriptable, requests: Fields[]): Promise<Fields> {
  return page.evaluate(
    (waiting) =>
      new Promise<Fields>((resolve, reject) => {
        const socket = new WebSocket(new URL('api/socket', location.href).href.replace('http', 'ws'));
        socket.onerror = () => reject(new Error('no connection'));
        socket.onmessage = ({ data }: MessageEvent<string>) => {
          const message = JSON.parse(data) as Fields;
          if (message.type === 'error') reject(new Error(data));
          if (message.type !== 'hello' && message.type !== 'ok') return;
          if (waiting.length > 0) return socket.send(JSON.stringify(waiting.shift()));
          socket.close();
          resolve(message);
        };
      }),
    requests,
  );
}

/** Makes a player and signs that page's browser in, as choosing a name does. An open screen notices only when it next connects. */
export function makePlayer(page: Scriptable, name: string): Promise<Player & { recoveryCode: string }> {
  return page.evaluate(async (name) => {
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch('api/players', { method: 'POST', headers, body: JSON.stringify({ name }) });
    if (!response.ok) throw new Error(await response.text());
    const made = (await response.json()) as { player: Player; recovery_code: string };
    localStorage.setItem('cathedral.player', JSON.stringify({ version: 1, data: made.player.id }));
    return { ...made.player, recoveryCode: made.recovery_code };
  }, name);
}

/** Chooses a name by hand, on a screen that asks for one. */
export async function chooseName(page: Page, name: string): Promise<void> {
  const form = page.getByRole('form', { name: 'Choose a name' });
  await form.getByLabel('Your name').fill(name);
  await form.locator('[type=submit]').click();
  await form.waitFor({ state: 'detached' });
}

export interface Fixture {
  id: string;
  secrets: ByColour<string>;
  /** The links that carry each seat. */
  links: ByColour<string>;
}

/** A game of Ann, as Dark, against Bob, after those moves. It skips what other tests do by hand. */
export async function gameOnServer(page: Scriptable, moves: string[] = [], terms: Fields = {}): Promise<Fixture> {
  const [dark = '', light = ''] = COLOURS.map(() => randomBytes(16).toString('hex'));
  const secrets = { dark, light };
  const made = await askServer(page, [{ type: 'create', secret: dark, name: 'Ann', colour: 'dark', ...terms }]);
  const { id, rules } = made.game as { id: string; rules: string };
  const played = matchOf(gameAfter(moves, { rules })).turns.flatMap(({ mover, turn: move }, index) => [
    { type: 'open', game: id, secret: secrets[mover] },
    { type: 'move', turn: index + 1, move },
  ]);
  await askServer(page, [{ type: 'join', game: id, secret: light, name: 'Bob' }, ...played]);
  return { id, secrets, links: { dark: onlineLink(id, dark), light: onlineLink(id, light) } };
}

export const goTo = (page: Page, link: string) => page.goto(new URL(link, page.url()).href);

export const linkOn = (page: Page) => page.getByRole('textbox', { name: 'Link' }).inputValue();

export const expectPieces = (page: Page, count: number) =>
  expect.poll(() => squaresOf(page, '.piece')).toHaveLength(count);

/** Reads the QR code from a picture of it. */
export async function scanCode(page: Page): Promise<string | undefined> {
  const picture = await page.getByRole('img', { name: /^QR code/ }).screenshot();
  const { width, height, pixels } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext('2d');
      canvas?.drawImage(image, 0, 0);
      return { width, height, pixels: canvas?.getImageData(0, 0, width, height).data };
    },
    [...picture],
  );
  return pixels && jsQR(pixels, width, height)?.data;
}
