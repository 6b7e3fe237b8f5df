/** What the app of release 205791e wrote. tests/data/released/web/README.md says how. */
import { readFileSync } from 'node:fs';

const read = (name: string) =>
  readFileSync(new URL(`../../../tests/data/released/web/${name}`, import.meta.url), 'utf8');

export const RELEASED_STORAGE = JSON.parse(read('local-storage.json')) as Record<string, string>;
export const RELEASED_EXPORT = read('export.json');
export const RELEASED_LINKS = JSON.parse(read('links.json')) as Record<
  | 'game'
  | 'review'
  | 'lesson'
  | 'puzzle'
  | 'analysis'
  | 'editor'
  | 'loosePieces'
  | 'openings'
  | 'open'
  | 'seat'
  | 'online',
  string
>;
/** Just after the last of it was written. */
export const RELEASED_AT = new Date(1_798_525_700_000);
