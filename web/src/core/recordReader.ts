/** The module that reads every format of record. The core reads only SGF, which keeps the first load small. */
import createModule from '#wasm/reader.js';
import readerUrl from '#wasm/reader.wasm?url';
import { t } from '../lib/messages/messages.svelte';
import { readerOver, type Reader } from './bridge';
import { instantiated } from './instantiated';

export const startReader = async (compiled: WebAssembly.Module): Promise<Reader> =>
  readerOver(await instantiated(createModule, compiled));

export async function fetchReader(): Promise<Reader> {
  const response = await fetch(readerUrl);
  if (!response.ok) throw new Error(t('loading.status', { status: response.status }));
  return startReader(await WebAssembly.compile(await response.arrayBuffer()));
}
