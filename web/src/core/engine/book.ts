import bookUrl from '#wasm/book.bin?url';
import { t } from '../../lib/messages/messages.svelte';

// Not a message: the book's first bytes.
const SIGNATURE = 'cathedral book';

let fetched: Promise<Uint8Array> | undefined;

async function download(): Promise<Uint8Array> {
  const response = await fetch(bookUrl);
  if (!response.ok) throw new Error(t('loading.status', { status: response.status }));
  const bytes = new Uint8Array(await response.arrayBuffer());
  // Some hosts answer any address with a page.
  if (!new TextDecoder().decode(bytes.subarray(0, 20)).startsWith(SIGNATURE)) throw new Error(t('problem.not-a-book'));
  return bytes;
}

/** The opening book is too large for the first load, so it comes when it is first wanted. A failure is tried again. */
export const fetchBook = () =>
  (fetched ??= download().catch((error: unknown) => {
    fetched = undefined;
    throw error;
  }));

/** Without the book a move is only a little weaker, so a slow network holds up one move at most, and not for long. */
const PATIENCE_MS = 3000;
let patience: Promise<undefined> | undefined;

export const bookIfReady = () =>
  Promise.race([fetchBook(), (patience ??= new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)))]).catch(
    () => undefined,
  );
