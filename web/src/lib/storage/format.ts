import * as v from 'valibot';
import { t } from '../messages/messages.svelte';

/** Turns the data of one version into the next one's. It may throw on damaged data, and must not change its argument. */
export type Upgrade = (data: unknown) => unknown;

/** What data looks like today, and the way there from each version that was ever released. */
export interface Versioned<T> {
  /** Raise it, and add an upgrade, for any change but a new optional field. */
  version: number;
  /** By the version that each reads: `upgrades[1]` leads from 1 to 2. */
  upgrades?: Readonly<Record<number, Upgrade>>;
  schema: v.GenericSchema<unknown, T>;
}

export type Reading<T> =
  { value: T; fault?: undefined } | { value?: undefined; fault: 'newer' | 'damaged'; reason: string };

const damaged = (reason: string): Reading<never> => ({ fault: 'damaged', reason });

function describe(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue);
  if (!field) return t('storage.wrongForm');
  if (issue.input === undefined) return t('storage.missing', { field });
  return t('storage.badValue', { field, value: issue.received.slice(0, 40) });
}

/** Brings data of that version up to date, and checks it. */
export function readVersioned<T>(format: Versioned<T>, version: number, data: unknown): Reading<T> {
  if (version > format.version) return { fault: 'newer', reason: t('storage.newer') };
  for (let from = version; from < format.version; from++) {
    const upgrade = format.upgrades?.[from];
    if (!upgrade) return damaged(t('storage.unknownVersion', { version }));
    try {
      data = upgrade(data);
    } catch (error) {
      return damaged(v.isValiError(error) ? describe(error.issues[0]) : t('storage.notAsWritten', { version }));
    }
  }
  const { output, issues } = v.safeParse(format.schema, data, { abortEarly: true });
  return issues ? damaged(describe(issues[0])) : { value: output };
}
