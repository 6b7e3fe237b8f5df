/** How the source names messages: by a whole key in quotes, or by a template such as `offline.${state}`. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const SOURCE_FOLDER = join(import.meta.dirname, '../src');

export const isSource = (path: string) => /(?<!\.d)\.ts$|\.svelte$/.test(path);

export const readSources = () =>
  readdirSync(SOURCE_FOLDER, { recursive: true, encoding: 'utf8' })
    .filter(isSource)
    .map((path) => ({ path, code: readFileSync(join(SOURCE_FOLDER, path), 'utf8') }));

/** Whether a template in the code can make a key. */
export function templatesIn(code: string): (key: string) => boolean {
  const patterns = [...code.matchAll(/`(\w+\.[\w.-]*\$\{[^`]+)`/g)].map(
    ([, key = '']) => new RegExp(`^${key.replace(/\$\{[^}]*\}/g, '.+')}$`),
  );
  return (key) => patterns.some((pattern) => pattern.test(key));
}

/** A number for each key that no template can make. The download is far smaller with those in their place. */
export function numberKeys(keys: string[], code: string): Map<string, string> {
  const isTemplated = templatesIn(code);
  return new Map(keys.filter((key) => !isTemplated(key)).map((key, index) => [key, String(index)]));
}

export const withNumbers = (code: string, numbers: Map<string, string>) =>
  code.replace(/(?<=(['"]))\w+\.[\w.-]+(?=\1)/g, (key) => numbers.get(key) ?? key);
