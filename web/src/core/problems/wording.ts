/** The core and the server say what is wrong as a code with its arguments. The page has the words. */
import type { Kind, OptionName, OptionValue } from '../names';
import type { Colour } from '../types';

type Numeric =
  'byte' | 'count' | 'current_turn' | 'level' | 'line' | 'max' | 'min' | 'move' | 'number' | 'round' | 'row' | 'turn';

/** An argument has the same type under every code. */
interface Facts extends Record<Numeric, number> {
  /** Another problem, which a wording gets in words. */
  cause: string;
  colour: Colour;
  opponent: Colour;
  owner: Colour | 'neutral';
  kind: Kind;
  other_kind: Kind;
  option: OptionName;
  value: OptionValue;
  add_option: OptionName;
  add_value: OptionValue;
  square: string;
  squares: string;
  /** As SGF gives it: `B+3`. */
  score: string;
  /** What may be written instead, joined by a comma and a space. */
  names: string;
  /** These two are the user's text, cut short and with what can't be printed escaped. */
  text: string;
  expected: string;
  /** Of a request. */
  field: string;
  game: string;
  /** These two are a fault's own English, from a library or a bug. */
  detail: string;
  message: string;
}

type Names<Listed> = Listed & keyof Facts;

/** `Codes` gives each code the names of its arguments. */
export type ProblemOf<Codes> = {
  [Code in keyof Codes]: {
    code: Code;
    arguments: [Codes[Code]] extends [never]
      ? Record<string, never>
      : { [Name in Names<Codes[Code]>]: Name extends 'cause' ? ProblemOf<Codes> : Facts[Name] };
  };
}[keyof Codes];

export type Wordings<Codes> = { [Code in keyof Codes]: (facts: Pick<Facts, Names<Codes[Code]>>) => string };

export type AnyWordings = Record<string, (facts: never) => string>;

export interface AnyProblem {
  code: string;
  arguments: Record<string, string | number | AnyProblem>;
}

/** Null if there is no wording for its code, or for that of its cause. */
export function inWords(wordings: AnyWordings, { code, arguments: given }: AnyProblem): string | null {
  const wording = Object.hasOwn(wordings, code) ? wordings[code] : undefined;
  const facts = Object.entries(given).map(
    ([name, fact]) => [name, typeof fact === 'object' ? inWords(wordings, fact) : fact] as const,
  );
  return wording && facts.every(([, fact]) => fact !== null) ? wording(Object.fromEntries(facts) as never) : null;
}
