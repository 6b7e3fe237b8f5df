import type { Slot } from './slot';

/** A stored value that all tabs share: each change starts from the latest one, whichever tab made it. */
export class Kept<T> {
  readonly #slot: Slot<T>;
  readonly #initial: T;
  #value: T;

  constructor(slot: Slot<T>, initial: T) {
    this.#slot = slot;
    this.#initial = initial;
    this.#value = $state.raw(slot.load() ?? initial);
  }

  get value(): T {
    return this.#value;
  }

  update(change: (latest: T) => T): void {
    this.refresh();
    this.#value = change(this.#value);
    this.#slot.save(this.#value);
  }

  /** Takes in what another tab has written. */
  refresh(): void {
    if (this.#slot.changedElsewhere) this.#value = this.#slot.load() ?? this.#initial;
  }
}
