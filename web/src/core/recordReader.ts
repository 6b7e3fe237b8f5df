/** The module that reads every format of record. The core reads only SGF, which keeps the first load small. */
import createModule from '#wasm/reader.js';
import readerUrl from '#wasm/reader.wasm?url';
import { CORE_WORDS, readerOver, type Reader } from './bridge';
import { instantiated } from './instantiated';
import { LIST_WORDS } from './problems/lists';

export const startReader = async (compiled: WebAssembly.Module): Promise<Reader> =>
  readerOver(await instantiated(createModule, compiled), { ...CORE_WORDS, ...LIST_WORDS });

export async function fetchReader(): Promise<Reader> {
  const response = await fetch(readerUrl);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return startReader(await WebAssembly.compile(await response.arrayBuffer()));
}
