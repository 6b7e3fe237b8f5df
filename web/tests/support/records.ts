import { readFile } from 'node:fs/promises';
import { sure } from '../../src/core/core';
import { startReader } from '../../src/core/recordReader';
import type { RecordDefaults, Recorded } from '../../src/core/types';
import { core } from './core';

const reader = await startReader(
  await WebAssembly.compile(await readFile(new URL('../../wasm/reader.wasm', import.meta.url))),
);

/** One of the files that the C++ reader is fuzzed from. */
export const sample = (name: string) => readFile(new URL(`../../../tests/fuzz/seeds/record/${name}`, import.meta.url));

export function recordsIn(file: string | Buffer, defaults: Partial<RecordDefaults> = {}): Recorded[] {
  const read = sure(reader.readRecords(Buffer.from(file), { rules: 'standard', first: 'dark', ...defaults }));
  return read!.matches.map((sgf) => sure(core.bridge.viewRecord(sgf)));
}
