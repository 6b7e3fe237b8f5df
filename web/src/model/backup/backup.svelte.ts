import * as v from 'valibot';
import type { Core } from '../../core/core';
import { download } from '../../lib/download';
import { readVersioned } from '../../lib/storage/format';
import type { Kept } from '../../lib/storage/kept.svelte';
import { titleOf } from '../../lib/storage/slot';
import type { Storage } from '../../lib/storage/storage.svelte';
import { listed, t } from '../../lib/messages/messages.svelte';
import { dayOf } from '../games/details';
import { entryFormat } from '../games/entry';
import type { Library } from '../games/library.svelte';
import { SEAT_FORMAT, type Seats } from '../seats.svelte';
import { readExport, writeExport, type Contents } from './file';
import { importGames } from './games';
import { choiceValues, progressValues, type Part, type Value } from './values';

export interface ImportReport {
  text: string;
  faults: string[];
}

/** An export, or a "Not now", silences the reminder for this long. */
const QUIET_MS = 7 * 24 * 60 * 60 * 1000;

const reminderFormat = { key: 'cathedral.reminder', version: 1, schema: v.number() };

interface Stores {
  core: Core;
  storage: Storage;
  library: Library;
  seats: Seats;
}

/** Export and import of all that this browser keeps. */
export class Backup {
  /** Of the latest import. */
  report = $state.raw<ImportReport | 'reading' | null>(null);

  readonly #stores: Stores;
  readonly #progress: Value[];
  readonly #values: Value[];
  readonly #answeredAt: Kept<number>;

  constructor(stores: Stores) {
    const { core, storage } = (this.#stores = stores);
    this.#progress = progressValues(storage);
    this.#values = [...this.#progress, ...choiceValues(core, storage)];
    this.#answeredAt = storage.keep(reminderFormat, 0);
  }

  /** Whether there is anything that a player would miss. */
  get holdsWork(): boolean {
    const { library, seats } = this.#stores;
    const hasSeat = seats.open.some(({ secret }) => secret);
    return library.listed.length > 0 || hasSeat || this.#progress.some((value) => value.item());
  }

  get reminderIsDue(): boolean {
    return Math.abs(Date.now() - this.#answeredAt.value) > QUIET_MS;
  }

  postponeReminder(): void {
    this.#answeredAt.update(() => Date.now());
  }

  /** Whoever has a seat's secret can play in that game, so seats go in only on request. */
  text(withSeats: boolean): string {
    const { core, storage, library, seats } = this.#stores;
    storage.refresh();
    library.refresh();
    seats.refresh();
    const { version } = entryFormat(core);
    return writeExport({
      games: library.listed.map((data) => ({ version, data })),
      values: this.#values.flatMap((value) => value.item() ?? []),
      seats: withSeats ? seats.ofGuest.map(({ game, ...data }) => ({ game, version: SEAT_FORMAT.version, data })) : [],
    });
  }

  /** Returns the file's name. */
  export(withSeats: boolean): string {
    const name = `cathedral-games-${dayOf(Date.now())}.json`;
    download(new Blob([this.text(withSeats)], { type: 'application/json' }), name);
    this.postponeReminder();
    return name;
  }

  /** Adds what the file or the pasted text holds. Nothing that this browser has is lost. */
  async import(given: File | string): Promise<ImportReport> {
    const [name, blob] = typeof given === 'string' ? [t('backup.pasted'), new Blob([given])] : [given.name, given];
    this.report = 'reading';
    const report = await readExport(blob).then(
      (contents) => this.#take(contents),
      (error: Error) => ({ text: t('backup.nothing'), faults: [t('backup.refused', { name, reason: error.message })] }),
    );
    return (this.report = report);
  }

  /** The small things come first, in case the games fill the storage. */
  async #take(contents: Contents): Promise<ImportReport> {
    const faults: string[] = [];
    const seats = this.#takeSeats(contents.seats, faults);
    const parts = this.#takeValues(contents.values, faults);
    const games = await importGames(this.#stores.core, this.#stores.library, contents.games);
    const taken = [
      ...(games.imported > 0 ? [t('backup.games', { count: games.imported })] : []),
      ...(seats > 0 ? [t('backup.seats', { count: seats })] : []),
      ...parts.map((part) => t(`backup.part.${part}`)),
    ];
    const news = taken.length > 0 ? t('backup.imported', { things: listed(taken) }) : t('backup.nothingNew');
    const known = games.known > 0 ? ` ${t('backup.known', { count: games.known })}` : '';
    return { text: news + known, faults: [...faults, ...games.faults] };
  }

  #takeValues(items: Contents['values'], faults: string[]): Part[] {
    const parts: Part[] = [];
    for (const value of this.#values) {
      const item = items.find(({ key }) => key === value.key);
      try {
        if (item && value.take(item) && !parts.includes(value.part)) parts.push(value.part);
      } catch (error) {
        faults.push(t('backup.valueLeftOut', { title: titleOf(value.key), reason: (error as Error).message }));
      }
    }
    const strangers = items.filter(({ key }) => !this.#values.some((value) => value.key === key)).length;
    if (strangers > 0) faults.push(t('backup.strangers', { count: strangers }));
    return parts;
  }

  #takeSeats(items: Contents['seats'], faults: string[]): number {
    const { seats } = this.#stores;
    const leftOut: string[] = [];
    let taken = 0;
    seats.refresh();
    for (const { game, version, data } of items) {
      const seat = readVersioned(SEAT_FORMAT, version, data);
      const held = seats.get(game);
      if (seat.fault) leftOut.push(t('backup.seatLeftOut', { game, reason: seat.reason }));
      else if (held?.secret === seat.value.secret || held?.player) continue;
      else if (held?.colour) leftOut.push(t('backup.seatTaken', { game }));
      else if (seats.save(game, seat.value)) taken++;
      else leftOut.push(t('backup.seatUnsaved', { game }));
    }
    const others = leftOut.length > 1 ? ` ${t('backup.moreSeats', { count: leftOut.length - 1 })}` : '';
    if (leftOut[0]) faults.push(leftOut[0] + others);
    return taken;
  }
}
