/** Reads the C++ sources, for the tests that hold the page to them. */
import { readdirSync, readFileSync } from 'node:fs';

const ROOT = new URL('../../../', import.meta.url);

export const cppFile = (path: string) => readFileSync(new URL(path, ROOT), 'utf8');

export const cppFilesIn = (...folders: string[]) =>
  folders.flatMap((folder) =>
    readdirSync(new URL(folder, ROOT), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.[ch]pp$/.test(name))
      .map((name) => `${folder}/${name}`),
  );

/** What the pattern's first group catches, everywhere. */
export const caught = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found = '']) => found);

/** Each problem that is made in those files, with the names of its arguments. */
export const problemsIn = (files: string[]) =>
  files.flatMap((file) =>
    cppFile(file)
      .split(/\b(?:Problem|InputError)\(\s*(?="[a-z0-9-]+",)/)
      .slice(1)
      .map((call) => ({ code: call.split('"')[1]!, names: caught(call.split(';\n')[0]!, /\{"(\w+)",/g).sort() })),
  );
