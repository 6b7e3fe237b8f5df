import { problemInWords, type AnyProblem } from '../../../core/problems';
import { t } from '../../../lib/messages/messages.svelte';

/** The server's own codes, or `lost` when no reply came, or `unreadable`. */
export interface Refusal {
  code: string;
  message: string;
}

export type Reply<T> = { value: T; refusal?: undefined } | { value?: undefined; refusal: Refusal };

export const failure = (code: 'lost' | 'unreadable') => ({ refusal: { code, message: t(`online.cause.${code}`) } });

/** Why the server refuses a request. A later server may have a code that this page doesn't know: then its English must do. */
export const refusalInWords = ({ message, problem }: { message: string; problem?: AnyProblem }) =>
  (problem && problemInWords(problem)) ?? message;
