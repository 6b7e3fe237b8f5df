import bookUrl from '#wasm/book.bin?url';

let fetched: Promise<Uint8Array> | undefined;

async function download(): Promise<Uint8Array> {
  const response = await fetch(bookUrl);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The opening book is too large for the first load, so it comes when it is first wanted. A failure is tried again. */
export const fetchBook = () =>
  (fetched ??= download().catch((error: unknown) => {
    fetched = undefined;
    throw error;
  }));
