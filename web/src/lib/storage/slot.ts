import * as v from 'valibot';
import { t } from '../messages/messages.svelte';
import { readVersioned, type Versioned } from './format';

export interface Format<T> extends Versioned<T> {
  key: string;
}

export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export const envelopeSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.number(), data: v.optional(v.unknown()) }),
);

export const blocked = () => t('storage.blocked');
export const full = () => t('storage.full');

/** What a key holds, in words: "saved game" for `cathedral.game.7`. */
export const titleOf = (key: string) => t('storage.title', { name: key.split('.')[1] ?? key });

/**
 * One versioned value in the browser's storage. It never writes over something that it could not read. An older
 * version's data is upgraded as it is read, and stays as it was in storage until it is next saved.
 */
export class Slot<T> {
  readonly #format: Format<T>;
  readonly #store: () => Store;
  readonly #warn: (message: string) => void;
  /** The stored text, as this page last read or wrote it. */
  #seen: string | null = null;

  /** `store` is a function because merely naming localStorage throws where it is blocked. */
  constructor(format: Format<T>, store: () => Store, warn: (message: string) => void) {
    this.#format = format;
    this.#store = store;
    this.#warn = warn;
  }

  load(): T | undefined {
    return this.#guarded(() => this.#inspect().value);
  }

  /** Whether another tab has written or removed the value since this page last read or wrote it. */
  get changedElsewhere(): boolean {
    return this.#guarded(() => this.#store().getItem(this.#format.key) !== this.#seen) ?? false;
  }

  /** Whether anything, readable or not, was there when this page last looked. */
  get occupied(): boolean {
    return this.#seen !== null;
  }

  /** Returns whether it was stored. If not, the user has been told why. */
  save(data: T): boolean {
    const write = () => {
      // Another tab, perhaps of a newer version, may have written since we loaded.
      if (!this.#inspect().writable) return false;
      const text = JSON.stringify({ version: this.#format.version, data });
      this.#store().setItem(this.#format.key, text);
      this.#seen = text;
      return true;
    };
    return this.#guarded(write) ?? false;
  }

  remove(): void {
    this.#guarded(() => this.#store().removeItem(this.#format.key));
    this.#seen = null;
  }

  #inspect(): { value?: T; writable: boolean } {
    const { key } = this.#format;
    const text = (this.#seen = this.#store().getItem(key));
    if (text === null) return { writable: true };
    const envelope = v.safeParse(envelopeSchema, text);
    if (!envelope.success) return { writable: this.#setAside(text) };
    const { value, fault } = readVersioned(this.#format, envelope.output.version, envelope.output.data);
    if (fault === 'newer') {
      this.#warn(t('storage.keptForNewer', { title: titleOf(key) }));
      return { writable: false };
    }
    return fault ? { writable: this.#setAside(text) } : { value, writable: true };
  }

  #setAside(text: string): boolean {
    const { key } = this.#format;
    const store = this.#store();
    let copy = 1;
    while (store.getItem(`${key}.damaged.${copy}`) !== null) copy++;
    const backup = `${key}.damaged.${copy}`;
    try {
      store.setItem(backup, text);
    } catch {
      this.#warn(t('storage.noRoomForCopy', { title: titleOf(key) }));
      return false;
    }
    this.remove();
    this.#warn(t('storage.setAside', { title: titleOf(key), backup }));
    return true;
  }

  #guarded<R>(use: () => R): R | undefined {
    try {
      return use();
    } catch (error) {
      this.#warn(error instanceof DOMException && error.name === 'QuotaExceededError' ? full() : blocked());
      return undefined;
    }
  }
}
