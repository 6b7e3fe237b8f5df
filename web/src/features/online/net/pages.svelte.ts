import { isPassing } from './connection.svelte';
import type { Reply } from './refusals';

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

/** A list that the server gives a page at a time. */
export class Pages<Item extends { id: string }> {
  /** Null until the server has first answered. */
  items = $state.raw<Item[] | null>(null);
  loading = $state(false);
  /** Why the last page didn't come. */
  trouble = $state<string | null>(null);

  #next = $state<string | null>(null);
  #pageCount = 1;
  /** Counts the loads, as only the latest may change the list. */
  #load = 0;
  readonly #fetch: (after: string | undefined) => Promise<Reply<Page<Item>>>;

  /** `ask` sends the request, and `itemsOf` finds the list in its reply. */
  static of<Value extends { next: string | null }, Item extends { id: string }>(
    ask: (after: string | undefined) => Promise<Reply<Value>>,
    itemsOf: (value: Value) => Item[],
  ): Pages<Item> {
    return new Pages(async (after) => {
      const { value, refusal } = await ask(after);
      return refusal ? { refusal } : { value: { items: itemsOf(value), next: value.next } };
    });
  }

  private constructor(fetch: (after: string | undefined) => Promise<Reply<Page<Item>>>) {
    this.#fetch = fetch;
  }

  get hasMore(): boolean {
    return this.#next !== null;
  }

  /** Reads again as many pages as are shown, so that the list keeps its length. */
  reload(): Promise<void> {
    return this.#read([], undefined, this.#pageCount);
  }

  async more(): Promise<void> {
    if (this.loading || this.#next === null) return;
    await this.#read(this.items ?? [], this.#next, 1);
  }

  async #read(kept: Item[], start: string | undefined, count: number): Promise<void> {
    const load = ++this.#load;
    let [items, after, pageCount] = [kept, start, start === undefined ? 0 : this.#pageCount];
    this.loading = true;
    do {
      const { value, refusal } = await this.#fetch(after);
      if (load !== this.#load) return;
      if (refusal) {
        this.loading = false;
        // The page says itself that the connection is lost.
        this.trouble = isPassing(refusal) ? null : refusal.message;
        return;
      }
      // A player whose rating falls between two requests is on both pages.
      const known = items;
      items = [...known, ...value.items.filter(({ id }) => !known.some((item) => item.id === id))];
      after = value.next ?? undefined;
      pageCount++;
    } while (--count > 0 && after !== undefined);
    [this.items, this.#next, this.#pageCount] = [items, after ?? null, pageCount];
    this.loading = false;
    this.trouble = null;
  }
}
