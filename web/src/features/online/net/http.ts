/** The requests that set or read the player's cookie, which a WebSocket can't do. */
import * as v from 'valibot';
import { errorSchema } from './protocol';
import { failure, refusalInWords, type Reply } from './refusals';

const PATIENCE_MS = 10_000;

/** A POST if there is a body. It never rejects. */
export async function call<T>(path: string, schema: v.GenericSchema<unknown, T>, body?: object): Promise<Reply<T>> {
  const posting = body && {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(path, { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS), ...posting });
    const json = v.safeParse(v.pipe(v.string(), v.parseJson()), await response.text()).output;
    if (response.ok) {
      const read = v.safeParse(schema, json);
      return read.success ? { value: read.output } : failure('unreadable');
    }
    // Any other page of errors is a proxy's, which could not reach the server.
    const { success, output: error } = v.safeParse(errorSchema, json);
    return success ? { refusal: { code: error.code, message: refusalInWords(error) } } : failure('lost');
  } catch {
    return failure('lost');
  }
}
