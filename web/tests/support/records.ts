import { readFile } from 'node:fs/promises';
import { sure } from '../../src/core/core';
import type { RecordDefaults, Recorded } from '../../src/core/types';
import { core } from './core';

/** One of the files that the C++ reader is fuzzed from. */
export const sample = (name: string) => readFile(new URL(`../../../tests/fuzz/seeds/record/${name}`, import.meta.url));

export function recordsIn(file: string | Buffer, defaults: Partial<RecordDefaults> = {}): Recorded[] {
  const { matches } = sure(core.bridge.readRecords(Buffer.from(file), { rules: 'standard', first: 'dark', ...defaults }));
  return matches.map((sgf) => sure(core.bridge.viewRecord(sgf)));
}
