/** The single values that an export holds, and how a file's copy of each joins this browser's. */
import type { Core } from '../../core/core';
import { DEFAULT_PREFERENCES, preferencesFormat } from '../../lib/preferences.svelte';
import { readVersioned } from '../../lib/storage/format';
import type { Format } from '../../lib/storage/slot';
import type { Storage } from '../../lib/storage/storage.svelte';
import { blundersFormat, mergeBlunders } from '../blunders';
import { lessonsFormat, mergeLessons, mergePuzzles, NO_PROGRESS, puzzlesFormat } from '../progress';
import { matchResultsFormat } from '../ratings/matches';
import { puzzleResultsFormat } from '../ratings/puzzles';
import { mergeResults } from '../ratings/rating';
import { DEFAULT_SETTINGS, settingsFormat } from '../settings';
import { mergeWork, workFormat } from '../work/savedWork';
import type { Contents } from './file';

type Item = Contents['values'][number];

/** The report of an import names values by these. */
export type Part = 'work' | 'progress' | 'settings';

export interface Value {
  key: string;
  part: Part;
  /** Null while it is as it starts. */
  item(): Item | null;
  /** Returns whether anything changed, and throws the reason why the item can't be read. */
  take(item: Item): boolean;
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function merged<T>(storage: Storage, part: Part, format: Format<T>, initial: T, merge: (own: T, file: T) => T): Value {
  const { key, version } = format;
  const kept = storage.keep(format, initial);
  return {
    key,
    part,
    item: () => (same(kept.value, initial) ? null : { key, version, data: kept.value }),
    take(item) {
      const file = readVersioned(format, item.version, item.data);
      if (file.fault) throw new Error(file.reason);
      kept.refresh();
      const both = merge(kept.value, file.value);
      if (same(both, kept.value)) return false;
      kept.update(() => both);
      return true;
    },
  };
}

/** A choice that was made in this browser stands. The file decides those that are still at their default. */
function choices<T extends object>(storage: Storage, format: Format<T>, defaults: T): Value {
  return merged(storage, 'settings', format, defaults, (own, file) => {
    const both = { ...own };
    for (const name of Object.keys(file) as (keyof T)[]) if (own[name] === defaults[name]) both[name] = file[name];
    return both;
  });
}

/** Only online play knows this one's form, and checks it on use. */
function onlineChoices(storage: Storage): Value {
  const key = 'cathedral.online';
  return {
    key,
    part: 'settings',
    item() {
      const stored = storage.peek(key);
      return stored && { key, ...stored };
    },
    take: (item) => storage.adopt(key, item),
  };
}

export const progressValues = (storage: Storage): Value[] => [
  merged(storage, 'work', workFormat, [], mergeWork),
  merged(storage, 'progress', lessonsFormat, {}, mergeLessons),
  merged(storage, 'progress', puzzlesFormat, NO_PROGRESS, mergePuzzles),
  merged(storage, 'progress', blundersFormat, [], mergeBlunders),
  merged(storage, 'progress', matchResultsFormat, [], mergeResults),
  merged(storage, 'progress', puzzleResultsFormat, [], mergeResults),
];

export const choiceValues = (core: Core, storage: Storage): Value[] => [
  choices(storage, settingsFormat(core), DEFAULT_SETTINGS),
  choices(storage, preferencesFormat, DEFAULT_PREFERENCES),
  onlineChoices(storage),
];
