/** The files of messages/, a folder for each language, and what each message asks for. */
import { parse, type Token } from '@messageformat/parser';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

export const MESSAGES_FOLDER = join(import.meta.dirname, '../messages');

export const filesOf = (language: string) =>
  readdirSync(join(MESSAGES_FOLDER, language))
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(MESSAGES_FOLDER, language, name));

/** The message `title` of `start.json` has the key `start.title`. */
export function catalogueOf(language: string): Record<string, string> {
  const entries = filesOf(language).flatMap((file) => {
    const messages = JSON.parse(readFileSync(file, 'utf8')) as Record<string, string>;
    return Object.entries(messages).map(([name, text]) => [`${basename(file, '.json')}.${name}`, text] as const);
  });
  return Object.fromEntries(entries);
}

/** Forms are a language's own grammar. Only its messages use them. */
export const isForm = (key: string) => key.startsWith('forms.');

/** Every part of a message, those inside its plurals and choices too. */
export function tokensOf(message: string): Token[] {
  const within = (tokens: Token[]): Token[] =>
    tokens.flatMap((token) => ('cases' in token ? [token, ...token.cases.flatMap((c) => within(c.tokens))] : [token]));
  return within(parse(message));
}

function typeOf(token: Token): string {
  if (token.type === 'function') return { as: 'Subject', number: 'number' }[token.key] ?? 'Date | number';
  if (token.type === 'select') return 'string | number | boolean';
  return token.type === 'argument' ? 'string | number' : 'number';
}

/** The types that each argument of a message must have. */
export function argumentsOf(message: string): Map<string, Set<string>> {
  const found = new Map<string, Set<string>>();
  for (const token of tokensOf(message))
    if ('arg' in token) found.set(token.arg, (found.get(token.arg) ?? new Set<string>()).add(typeOf(token)));
  return found;
}

export const TAG = /<(\/?\w+\/?)>/g;
