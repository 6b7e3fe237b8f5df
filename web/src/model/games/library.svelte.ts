import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { Core } from '../../core/core';
import type { Match } from '../../core/types';
import type { Versioned } from '../../lib/storage/format';
import type { Storage } from '../../lib/storage/storage.svelte';
import type { Slot } from '../../lib/storage/slot';
import { t } from '../../lib/messages/messages.svelte';
import { entryFormat, entryOf, idsAmong, keyOf, type Entry } from './entry';
import { includes, type SavedGame } from './savedGame';

/** A game in which nobody has moved is kept this long, as a tab may have it open. */
const UNTOUCHED_KEPT_MS = 24 * 60 * 60 * 1000;

/** Every game, each under its own key, so that damage or another tab can touch only one at a time. */
export class Library {
  /** The games whose latest change is only in memory. */
  readonly unsaved = new SvelteSet<number>();
  /** Newest first, without those in which nobody has moved. */
  readonly listed: Entry[] = $derived.by(() =>
    [...this.#entries.values()].filter(({ status }) => status !== 'untouched').sort((a, b) => b.playedAt - a.playedAt),
  );

  readonly #entries = new SvelteMap<number, Entry>();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  readonly #slots = new Map<number, Slot<Entry>>();
  readonly #storage: Storage;
  readonly #format: Versioned<Entry>;
  #warnings: string[] = [];

  constructor(core: Core, storage: Storage) {
    this.#storage = storage;
    this.#format = entryFormat(core);
    this.refresh();
    for (const [id, { status, playedAt }] of this.#entries) {
      if (status === 'untouched' && playedAt < Date.now() - UNTOUCHED_KEPT_MS) this.remove(id);
    }
  }

  get(id: number): Entry | undefined {
    return this.#entries.get(id);
  }

  /** True also of an id whose stored game this version can't read. */
  uses(id: number): boolean {
    return this.#entries.has(id) || (this.#slots.get(id)?.occupied ?? false);
  }

  /** If another tab has changed the game meanwhile, that tab's copy is taken in and this one is dropped. */
  save(entry: Entry): void {
    const { id } = entry.game;
    if (!this.#takeIn(id)) {
      this.#entries.set(id, entry);
      if (this.#slotOf(id).save(entry)) this.unsaved.delete(id);
      else this.unsaved.add(id);
    }
    this.#passOnWarnings();
  }

  /** Saves a game that has just changed. A second try stays untouched until it has a move of its own. */
  record(game: SavedGame, match: Match): void {
    const entry = entryOf(game, match, Date.now());
    const first = game.retryOf === undefined ? undefined : this.get(game.retryOf)?.game;
    const isNothingNew = first && !game.declaring && includes(first, game);
    this.save(isNothingNew ? { ...entry, status: 'untouched' } : entry);
  }

  /** Like `save`, but a game that can't be stored isn't kept in memory either. Returns whether it was stored. */
  add(entry: Entry): boolean {
    const stored = this.#slotOf(entry.game.id).save(entry);
    if (stored) this.#entries.set(entry.game.id, entry);
    this.#passOnWarnings();
    return stored;
  }

  remove(id: number): void {
    this.#slotOf(id).remove();
    this.#entries.delete(id);
    this.unsaved.delete(id);
    // There may be room for them now.
    for (const entry of [...this.unsaved].flatMap((other) => this.get(other) ?? [])) this.save(entry);
  }

  /** Takes in what other tabs have written. */
  refresh(): void {
    for (const id of idsAmong(this.#storage.keys)) this.#slotOf(id);
    for (const id of this.#slots.keys()) this.#takeIn(id);
    this.#passOnWarnings();
  }

  #takeIn(id: number): boolean {
    const slot = this.#slotOf(id);
    if (!slot.changedElsewhere) return false;
    const entry = slot.load();
    // The key names the game, whatever the data under it says.
    if (entry) this.#entries.set(id, { ...entry, game: { ...entry.game, id } });
    else this.#entries.delete(id);
    this.unsaved.delete(id);
    return true;
  }

  #slotOf(id: number): Slot<Entry> {
    const format = { ...this.#format, key: keyOf(id) };
    const slot = this.#slots.get(id) ?? this.#storage.slot(format, (warning) => this.#warnings.push(warning));
    this.#slots.set(id, slot);
    return slot;
  }

  /** One notice, however many games are damaged. */
  #passOnWarnings(): void {
    const [first, ...others] = this.#warnings.filter((warning, index, all) => index === 0 || warning !== all[0]);
    this.#warnings = [];
    if (first) this.#storage.warn(others.length > 0 ? t('storage.moreUnread', { first, count: others.length }) : first);
  }
}
