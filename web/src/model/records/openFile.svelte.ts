import * as v from 'valibot';
import type { Reader } from '../../core/bridge';
import type { Core } from '../../core/core';
import { COLOURS, type RecordDefaults } from '../../core/types';
import { Slot, type Store } from '../../lib/storage/slot';
import { t, withExtraWords } from '../../lib/messages/messages.svelte';

/** The page waits while the core checks every move, which at this size takes about a second. */
export const MAX_KILOBYTES = 500;

interface Source {
  /** Null for pasted text. */
  name: string | null;
  bytes: Uint8Array;
}

interface RecordFile extends Source {
  /** Each as SGF. */
  matches: string[];
  warnings: string[];
}

const storedSchema = v.object({
  name: v.nullable(v.string()),
  /** One character for each byte. */
  bytes: v.string(),
  defaults: v.object({ rules: v.string(), first: v.picklist(COLOURS) }),
});

const format = { key: 'cathedral.record', version: 1, schema: storedSchema };

/** The file of records that is open. It outlives its screen and a reload, so that a review can lead back to it. */
export class OpenFile {
  file = $state.raw<RecordFile | null>(null);
  /** Why the latest file was refused. The one before it stays open. */
  refusal = $state.raw<{ name: string | null; cause: string } | null>(null);
  /** What is in the box for pasting. */
  draft = $state('');
  #defaults = $state.raw<RecordDefaults>({ rules: 'standard', first: 'dark' });
  /** Kept even if it was refused, as other defaults may suit it. */
  #latest: Source | null = null;
  #reader: Reader;
  readonly #slot: Slot<v.InferOutput<typeof storedSchema>> | undefined;

  constructor(core: Core, tabStore?: () => Store) {
    this.#reader = core.bridge;
    // The user still has the file, so failing to keep a copy is worth no message.
    this.#slot = tabStore && new Slot(format, tabStore, () => {});
  }

  /** Opens what was open before a reload. It waits for the screen, as checking a large file takes time. */
  restore(): void {
    const stored = this.file || this.refusal ? undefined : this.#slot?.load();
    if (!stored) return;
    this.#defaults = stored.defaults;
    this.#latest = { name: stored.name, bytes: Uint8Array.from(stored.bytes, (byte) => byte.charCodeAt(0)) };
    void this.#read(this.#latest);
  }

  get defaults(): RecordDefaults {
    return this.#defaults;
  }

  changeDefaults(changes: Partial<RecordDefaults>): void {
    this.#defaults = { ...this.#defaults, ...changes };
    if (this.#latest) void this.#read(this.#latest);
  }

  /** A change of defaults then applies to the open file again. */
  forgetRefusal(): void {
    this.refusal = null;
    this.#latest = this.file;
  }

  /** Returns whether it opened. Text that is refused is left in the box, to be mended. */
  async open(given: File | string): Promise<boolean> {
    const [name, blob] = typeof given === 'string' ? [null, new Blob([given])] : [given.name, given];
    if (blob.size > MAX_KILOBYTES * 1000)
      return this.#refuse(name, t('storage.recordTooLarge', { max: MAX_KILOBYTES }));
    if (typeof given === 'string') this.draft = given;
    const buffer = await blob.arrayBuffer().catch(() => null);
    if (!buffer) return this.#refuse(name, t('storage.unreadableFile'));
    this.#latest = { name, bytes: new Uint8Array(buffer) };
    return this.#read(this.#latest);
  }

  async #read(source: Source): Promise<boolean> {
    const { name, bytes } = source;
    let read = this.#reader.readRecords(bytes, this.#defaults);
    if (read.value === null) {
      const reader = await withExtraWords(import('../../core/recordReader'))
        .then(({ fetchReader }) => fetchReader())
        .catch(() => null);
      if (source !== this.#latest) return false;
      if (!reader) return this.#refuse(name, t('storage.noReader'));
      this.#reader = reader;
      read = reader.readRecords(bytes, this.#defaults);
    }
    const { value, error } = read;
    if (!value) return this.#refuse(name, error ?? t('storage.noReader'));
    this.file = { name, bytes, ...value };
    this.refusal = null;
    // If this one doesn't fit, a reload must not bring back the one before.
    this.#slot?.remove();
    const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
    this.#slot?.save({ name, bytes: text, defaults: this.#defaults });
    return true;
  }

  #refuse(name: string | null, cause: string): false {
    this.refusal = { name, cause };
    return false;
  }
}
