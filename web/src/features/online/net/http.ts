/** The requests that set or read the player's cookie, which a WebSocket can't do, and downloads. */
import * as v from 'valibot';
import { errorSchema } from './protocol';
import { failure, refusalInWords, type Reply } from './refusals';

const PATIENCE_MS = 10_000;

const jsonIn = (text: string) => v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;

/** A reply's body. It never rejects. */
export async function fetchBody(path: string, options: RequestInit = {}): Promise<Reply<Blob>> {
  try {
    const response = await fetch(path, { cache: 'no-store', ...options });
    if (response.ok) return { value: await response.blob() };
    // Any other page of errors is a proxy's, which could not reach the server.
    const { success, output: error } = v.safeParse(errorSchema, jsonIn(await response.text()));
    return success ? { refusal: { code: error.code, message: refusalInWords(error) } } : failure('lost');
  } catch {
    return failure('lost');
  }
}

/** A POST if there is a body. It never rejects. */
export async function call<T>(path: string, schema: v.GenericSchema<unknown, T>, body?: object): Promise<Reply<T>> {
  const { value, refusal } = await fetchBody(path, {
    // Under the server's own policy, some browsers would send a POST with no origin, which it refuses.
    referrerPolicy: 'same-origin',
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...(body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) }),
  });
  if (refusal) return { refusal };
  const read = v.safeParse(schema, jsonIn(await value.text()));
  return read.success ? { value: read.output } : failure('unreadable');
}
