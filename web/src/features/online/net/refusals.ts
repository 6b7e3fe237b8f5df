import { problemInWords, type AnyProblem } from '../../../core/problems';

/** Why the server refuses a request. A later server may have a code that this page doesn't know: then its English must do. */
export const refusalInWords = ({ message, problem }: { message: string; problem?: AnyProblem }) =>
  (problem && problemInWords(problem)) ?? message;
