/** The module that reads every format of record. The core reads only SGF, which keeps the first load small. */
import createModule from '#wasm/reader.js';
import readerUrl from '#wasm/reader.wasm?url';
import { instantiated } from './core';
import type { Reader } from './types';

export const startReader = (compiled: WebAssembly.Module): Promise<Reader> => instantiated(createModule, compiled);

export async function fetchReader(): Promise<Reader> {
  const response = await fetch(readerUrl);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return startReader(await WebAssembly.compile(await response.arrayBuffer()));
}
