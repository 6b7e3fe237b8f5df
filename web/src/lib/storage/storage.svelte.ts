import * as v from 'valibot';
import { Kept } from './kept.svelte';
import { blocked, envelopeSchema, Slot, type Format, type Store } from './slot';

/** The browser's storage as the whole app uses it, and what the user is told when it fails. */
export class Storage {
  notices = $state.raw<string[]>([]);

  readonly #store: () => Store;
  readonly #kept: Record<string, Kept<unknown>> = {};
  /** A failing store fails on every move, and saying so once is enough. */
  readonly #warned: string[] = [];

  constructor(store: () => Store) {
    this.#store = store;
  }

  get keys(): string[] {
    try {
      return Object.keys(this.#store());
    } catch {
      this.warn(blocked());
      return [];
    }
  }

  slot<T>(format: Format<T>, warn = (message: string) => this.warn(message)): Slot<T> {
    return new Slot(format, this.#store, warn);
  }

  /** There is one for each key, so a value that could not be stored still lasts until the page closes. */
  keep<T>(format: Format<T>, initial: T): Kept<T> {
    return (this.#kept[format.key] ??= new Kept(this.slot(format), initial)) as Kept<T>;
  }

  /** A stored value as it is, for a caller that doesn't know its format. */
  peek(key: string): { version: number; data?: unknown } | null {
    const { success, output } = v.safeParse(envelopeSchema, this.keys.includes(key) && this.#store().getItem(key));
    return success ? output : null;
  }

  /** Stores such a value, unless the key is taken. Returns whether it did. */
  adopt(key: string, { version, data }: { version: number; data?: unknown }): boolean {
    const stored = !this.keys.includes(key) && this.slot({ key, version, schema: v.unknown() }).save(data);
    this.refresh();
    return stored;
  }

  /** Takes in what other tabs have written. */
  refresh(): void {
    for (const kept of Object.values(this.#kept)) kept.refresh();
  }

  warn(message: string): void {
    if (this.#warned.includes(message)) return;
    this.#warned.push(message);
    this.tell(message);
  }

  /** For the answer to something that the user did, which is due each time. */
  tell(message: string): void {
    if (!this.notices.includes(message)) this.notices = [...this.notices, message];
  }

  dismiss(notice: string): void {
    this.notices = this.notices.filter((other) => other !== notice);
  }
}
