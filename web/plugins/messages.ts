/** Compiles each language's ICU messages into a module, `virtual:messages/de`, and writes their types. */
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { argumentsOf, catalogueOf, filesOf, isForm, MESSAGES_FOLDER, TAG } from './catalogues.ts';
import { isSource, numberKeys, readSources, SOURCE_FOLDER, withNumbers } from './keys.ts';

const PREFIX = 'virtual:messages/';
const RUNTIME = join(import.meta.dirname, '../src/lib/messages/messages.svelte.ts');

/** The words of screens that a first visit leaves out. They are in a module of their own, such as `de-extras`. */
const isExtra = (key: string) =>
  /^((online|lobby)(?!\.away\.)|player|tournament|openings|serverProblem|listProblem)\./.test(key);

/** A message that a language lacks shows in English. A test allows none. */
function moduleOf(language: string, extras: boolean, numbers: Map<string, string>): string {
  const english = Object.entries(catalogueOf('en')).filter(([key]) => !isForm(key));
  const messages = Object.entries({ ...Object.fromEntries(english), ...catalogueOf(language) }).filter(
    ([key]) => isExtra(key) === extras,
  );
  // Tags are marked before any argument is filled in, so a player's name can't open one.
  const marked = messages.map(([key, text]) => [key, text.replace(TAG, '\0$1\0')] as const);
  const inForm = { formatter: String, id: 'inForm', module: RUNTIME };
  const format = new MessageFormat(language, { customFormatters: { as: inForm } });
  for (const [key, text] of marked) {
    try {
      format.compile(text);
    } catch (cause) {
      throw new Error(`The message ${key} in messages/${language}: ${String(cause)}`, { cause });
    }
  }
  return String(
    compileModule(format, Object.fromEntries(marked.map(([key, text]) => [numbers.get(key) ?? key, text]))),
  );
}

function writeTypes(): void {
  const lines = Object.entries(catalogueOf('en'))
    .filter(([key]) => !isForm(key))
    .map(([key, text]) => {
      const members = [...argumentsOf(text)].map(([name, types]) => `${name}: (${[...types].join(') & (')})`);
      return `  '${key}': ${members.length ? `{ ${members.join('; ')} }` : 'undefined'};\n`;
    });
  const head =
    "// Written by plugins/messages.ts.\nimport type { Subject } from '../src/lib/messages/messages.svelte';\n";
  writeFileSync(join(MESSAGES_FOLDER, 'types.d.ts'), `${head}export interface Arguments {\n${lines.join('')}}\n`);
}

export function messages(): Plugin {
  let numbers = new Map<string, string>();
  return {
    name: 'messages',
    enforce: 'pre',
    configResolved({ command }) {
      if (command !== 'build') return;
      const keys = Object.keys(catalogueOf('en')).filter((key) => !isForm(key));
      numbers = numberKeys(
        keys,
        readSources()
          .map(({ code }) => code)
          .join('\n'),
      );
    },
    buildStart: writeTypes,
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0messages-${id.slice(PREFIX.length)}` : null),
    load(id) {
      const [, language, extras] = /^\0messages-(\w+)(-extras)?$/.exec(id) ?? [];
      if (!language) return null;
      for (const file of filesOf(language)) this.addWatchFile(file);
      return moduleOf(language, !!extras, numbers);
    },
    transform: (code, id) =>
      numbers.size > 0 && id.startsWith(SOURCE_FOLDER) && isSource(id) ? withNumbers(code, numbers) : null,
  };
}
