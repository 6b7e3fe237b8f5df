/** What has been made on the analysis board and in the editor. Each piece of work is kept as its link. */
import * as v from 'valibot';
import type { Kept } from '../../lib/storage/kept.svelte';
import type { Format } from '../../lib/storage/slot';
import type { Storage } from '../../lib/storage/storage.svelte';
import { timeSchema } from '../games/entry';
import { contentOf, sourceSchema, type Source } from './sources';

const linkSchema = v.pipe(v.string(), v.regex(/^#(analysis|editor)\?/));

const workSchema = v.object({
  id: v.number(),
  link: linkSchema,
  /** The link that the board was opened with, before any change. */
  origin: linkSchema,
  /** The record that an analysis began from. */
  source: v.nullable(sourceSchema),
  changedAt: timeSchema,
});

export type Work = v.InferOutput<typeof workSchema>;

/** Newest first. */
export const workFormat: Format<Work[]> = {
  key: 'cathedral.work',
  version: 1,
  schema: v.array(workSchema),
};

const freeId = (all: readonly Work[]) => all.reduce((highest, { id }) => Math.max(highest, id), 0) + 1;
const screenOf = (link: string) => link.split('?')[0];

export function mergeWork(own: Work[], other: Work[]): Work[] {
  const all = [...own];
  for (const work of other) {
    const isSame = ({ link, source }: Work) =>
      contentOf(link) === contentOf(work.link) && source?.sgf === work.source?.sgf;
    if (!all.some(isSame)) all.push({ ...work, id: freeId(all) });
  }
  return all.sort((a, b) => b.changedAt - a.changedAt);
}

export class SavedWork {
  readonly #kept: Kept<Work[]>;

  constructor(storage: Storage) {
    this.#kept = storage.keep(workFormat, []);
  }

  get all(): Work[] {
    return this.#kept.value;
  }

  /** Takes the place of `old`, unless another tab has changed that since: then both are kept. */
  save(work: Omit<Work, 'id'>, old: Work | null = null): Work {
    const saved = { ...work, id: 0 };
    this.#kept.update((all) => {
      const others = without(all, old);
      saved.id = freeId(all);
      return [saved, ...others].sort((a, b) => b.changedAt - a.changedAt);
    });
    return saved;
  }

  remove(work: Work): void {
    this.#kept.update((all) => without(all, work));
  }
}

const without = (all: Work[], work: Work | null) => all.filter(({ id, link }) => id !== work?.id || link !== work.link);

/** One visit to the analysis board or the editor, which keeps each change as it is made. */
export class WorkSession {
  readonly origin: string;
  readonly source: Source | null;
  /** Earlier work that began from the same link, or on an empty board the latest work of any kind. */
  readonly offer: Work | null;

  readonly #saved: SavedWork;
  #content: string;
  #work: Work | null;
  #resumed: boolean;

  /** A link that is saved work goes on with that work, unless it has just come from a record. */
  constructor(saved: SavedWork, link: string, source: Source | null = null) {
    const content = (this.#content = contentOf(link));
    const work = source ? undefined : saved.all.find((one) => contentOf(one.link) === content);
    const isEmptyBoard = !/[?&](from|moves|pieces)=/.test(content);
    const earlier = saved.all.find((one) =>
      isEmptyBoard ? screenOf(one.link) === screenOf(link) : one.origin === content,
    );
    this.#saved = saved;
    this.#work = work ?? null;
    this.#resumed = work !== undefined;
    this.origin = work?.origin ?? content;
    this.source = work?.source ?? source;
    this.offer = work ? null : (earlier ?? null);
  }

  /** To be called with the board's link whenever that changes. Returns whether more than the view changed. */
  keep(link: string, isEmpty = false): boolean {
    const content = contentOf(link);
    if (content === this.#content) return false;
    this.#content = content;
    const { origin, source } = this;
    if (content !== origin && !isEmpty) {
      this.#work = this.#saved.save({ link, origin, source, changedAt: Date.now() }, this.#work);
      return true;
    }
    // Clearing the board to start afresh must not cost the work of an earlier visit.
    if (this.#work && !this.#resumed) this.#saved.remove(this.#work);
    this.#work = null;
    this.#resumed = false;
    return true;
  }
}
