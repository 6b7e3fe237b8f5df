import { Storage } from '../../src/lib/storage/storage.svelte';
import { Backup } from '../../src/model/backup/backup.svelte';
import { Library } from '../../src/model/games/library.svelte';
import { Seats } from '../../src/model/seats.svelte';
import { SavedWork } from '../../src/model/work/savedWork';
import { Sources } from '../../src/model/work/sources';
import { core } from './core';

/** Tabs that share one storage, with room for that many keys, and hear no events. */
export function browser(contents: Record<string, string> = {}, room = Infinity) {
  const items = { ...contents };
  const store = Object.setPrototypeOf(items, {
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => delete items[key],
    setItem(key: string, text: string) {
      if (!(key in items) && Object.keys(items).length >= room) throw new DOMException('Full', 'QuotaExceededError');
      items[key] = text;
    },
  }) as globalThis.Storage;

  function openTab() {
    const storage = new Storage(() => store);
    const stores = { core, storage, library: new Library(core, storage), seats: new Seats(core, storage) };
    return { ...stores, backup: new Backup(stores), work: new SavedWork(storage), sources: new Sources(storage) };
  }

  const dataAt = (key: string) => (JSON.parse(items[key] ?? '{}') as { data?: unknown }).data;
  return { items, openTab, dataAt };
}
