/**
 * A link holds only moves. So the record that a review or an analysis was opened from is noted here under that link,
 * where it is found again after a reload or in a new tab.
 */
import * as v from 'valibot';
import type { Kept } from '../../lib/storage/kept.svelte';
import type { Storage } from '../../lib/storage/storage.svelte';

/** One match, and the index of the round that is on the board. */
export const sourceSchema = v.object({ sgf: v.string(), round: v.pipe(v.number(), v.integer(), v.minValue(0)) });

export type Source = v.InferOutput<typeof sourceSchema>;

/** The oldest notes go beyond these, as the games need the room. Changed analyses keep a copy of their own. */
const MAX_NOTES = 50;
const MAX_CHARACTERS = 200_000;

const notesSchema = v.array(v.object({ link: v.string(), source: sourceSchema }));

/** Without the parts that only say where one is looking. */
export const contentOf = (link: string) => link.replace(/&(at|round|engine)=[^&]*/g, '');

export class Sources {
  /** Newest first. */
  readonly #notes: Kept<v.InferOutput<typeof notesSchema>>;

  constructor(storage: Storage) {
    const format = { key: 'cathedral.sources', version: 1, schema: notesSchema };
    this.#notes = storage.keep(format, []);
  }

  note(link: string, source: Source): void {
    const content = contentOf(link);
    // An empty board is every record's start.
    if (!/&(from|moves|lead)=/.test(content)) return;
    this.#notes.update((notes) => {
      let size = 0;
      return [{ link: content, source }, ...notes.filter((note) => note.link !== content)]
        .slice(0, MAX_NOTES)
        .filter((note, index) => (size += note.link.length + note.source.sgf.length) <= MAX_CHARACTERS || index === 0);
    });
  }

  /** Handlers for an anchor to that link, which cover each way to follow it. */
  notingOnUse(link: string, source: Source) {
    const note = () => this.note(link, source);
    return { href: link, onclick: note, onauxclick: note, oncontextmenu: note, ondragstart: note };
  }

  find(link: string): Source | null {
    const content = contentOf(link);
    this.#notes.refresh();
    return this.#notes.value.find((note) => note.link === content)?.source ?? null;
  }
}
