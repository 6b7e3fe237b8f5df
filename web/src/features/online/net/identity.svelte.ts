/** Who is signed in. The cookie decides, and only the server can read it. */
import { t } from '../../../lib/messages/messages.svelte';
import { call } from './http';
import { PLAYER_HINT } from './playerHint';
import { meReply, newPlayerReply, plainReply, type Player } from './protocol';
import type { Refusal } from './refusals';

/** Outlasts a page that was closed with the recovery code unread. The code itself is never stored. */
const CODE_UNKEPT = 'cathedral.recovery';

const noteOf = (player: string) => JSON.stringify({ version: 1, data: player });

class Identity {
  /** Null for a guest. */
  player = $state.raw<Player | null>(null);
  /** Whether the server has said yet. */
  known = $state(false);
  /** A new one, until the player has put it away. The server can't show it again. */
  recoveryCode = $state<string | null>(null);
  /** Whether this browser has made a recovery code, and the player has not said that they kept it. */
  codeUnkept = $state(false);

  #listeners: (() => void)[] = [];
  /** Counts the changes of player, so that an answer from before one is known. */
  #changes = 0;
  #renewed = false;

  constructor() {
    globalThis.addEventListener?.('storage', ({ key }) => key === PLAYER_HINT && void this.refresh());
  }

  /** The listener is called when another player, or none, is signed in. Returns the way to stop. */
  onChange(listener: () => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** Takes the server's word for who this browser is. */
  learn(player: Player | null): void {
    const changed = player?.id !== this.player?.id;
    if (changed || !this.known) note(PLAYER_HINT, player?.id);
    if (changed && this.player) note(CODE_UNKEPT);
    this.player = player;
    this.known = true;
    if (!changed) return;
    this.#changes++;
    this.recoveryCode = null;
    this.codeUnkept = player !== null && isNoted(CODE_UNKEPT, player.id);
    for (const listener of this.#listeners) listener();
  }

  /** Null is a new code that never arrived. */
  replaceCode(code: string | null): void {
    [this.recoveryCode, this.codeUnkept] = [code, true];
    note(CODE_UNKEPT, this.player?.id);
  }

  putCodeAway(): void {
    [this.recoveryCode, this.codeUnkept] = [null, false];
    note(CODE_UNKEPT);
  }

  /** Waits until the player is known. The cookie is renewed once in a visit, even if a link has told of it first. */
  async establish(): Promise<void> {
    if (this.#renewed) return;
    const asking = this.refresh();
    if (!this.known) await asking;
  }

  /** Asks the server, which also renews the cookie. Returns whether it answered. */
  async refresh(): Promise<boolean> {
    const changes = this.#changes;
    const { value } = await call('api/me', meReply);
    if (changes !== this.#changes) return this.refresh();
    if (!value) return false;
    this.#renewed = true;
    this.learn(value.player);
    return true;
  }

  /** Each of these returns why it failed, or null. */
  async create(name: string): Promise<Refusal | null> {
    const { value, refusal } = await call('api/players', newPlayerReply, { name: name.normalize() });
    // A tab that was asleep may not have heard that another has signed in.
    if (refusal?.code === 'not-now') await this.refresh();
    if (refusal) return refusal;
    const fault = await this.#become(value.player);
    if (!fault) this.replaceCode(value.recovery_code);
    return fault;
  }

  async signIn(code: string): Promise<Refusal | null> {
    const { value, refusal } = await call('api/sign-in', meReply, { code });
    if (refusal) return refusal;
    return value.player?.bot ? { code: 'bot', message: t('player.cause.bot') } : this.#become(value.player);
  }

  async signOut(): Promise<Refusal | null> {
    const { refusal } = await call('api/sign-out', plainReply, {});
    if (!refusal) this.learn(null);
    return refusal ?? null;
  }

  /** Only a second request shows whether the browser has kept the cookie. */
  async #become(player: Player | null): Promise<Refusal | null> {
    if (!(await this.refresh())) this.learn(player);
    return this.player?.id === player?.id ? null : { code: 'cookies', message: t('player.cause.cookies') };
  }
}

/** Notes a player's id under that key, or with none removes the note. */
function note(key: string, player?: string): void {
  try {
    if (player) localStorage.setItem(key, noteOf(player));
    else localStorage.removeItem(key);
  } catch {
    // The cookie works without it.
  }
}

function isNoted(key: string, player: string): boolean {
  try {
    return localStorage.getItem(key) === noteOf(player);
  } catch {
    return false;
  }
}

export const identity = new Identity();
