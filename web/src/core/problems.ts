/** The core and the server say what is wrong as a code with its arguments. Each code has a message of its name. */
import { t, type ArgumentsOf, type MessageKey } from '../lib/messages/messages.svelte';
import type { Kind, OptionName, OptionValue } from './names';
import type { Colour } from './types';

export interface AnyProblem {
  code: string;
  arguments: Record<string, string | number | AnyProblem>;
}

type Numeric = 'byte' | 'count' | 'level' | 'line' | 'max' | 'min' | 'move' | 'round' | 'row' | 'turn';

/** An argument has the same type under every code. One that is not listed is a string. */
interface Facts extends Record<Numeric, number> {
  cause: Problem;
  colour: Colour;
  opponent: Colour;
  owner: Colour | 'neutral';
  kind: Kind;
  other_kind: Kind;
  add_option: OptionName;
  add_value: OptionValue;
}

/** A message takes a problem's `owner` and `kind` together, as a piece. */
type Given<Name> = Name extends 'piece' ? 'owner' | 'kind' : Name & string;

type ProblemOf<Key extends MessageKey> = Key extends `problem.${infer Code}`
  ? {
      code: Code;
      arguments: { [Name in Given<keyof ArgumentsOf<Key>>]: Name extends keyof Facts ? Facts[Name] : string };
    }
  : never;

/** One of the core's, with the arguments that its message takes. */
export type Problem = ProblemOf<MessageKey>;

/** A message would show a missing argument as "undefined". */
const strictly = (facts: Record<string, unknown>) =>
  new Proxy(facts, {
    get(_, name: string) {
      if (facts[name] === undefined) throw new Error(`The argument ${name} is missing.`);
      return facts[name];
    },
  });

/** A clause with no full stop. Null for a code, a cause or arguments that no message fits, as a later server may send. */
export function problemInWords({ code, arguments: given }: AnyProblem): string | null {
  const cause = typeof given.cause === 'object' ? (problemInWords(given.cause) ?? undefined) : given.cause;
  const facts = strictly({ ...given, cause, piece: strictly(given) });
  for (const key of [`problem.${code}`, `listProblem.${code}`, `serverProblem.${code}`]) {
    try {
      return t(key as MessageKey, facts as never);
    } catch {
      // It may be under the next key.
    }
  }
  return null;
}

export const say = (problem: AnyProblem) => problemInWords(problem) ?? problem.code;
