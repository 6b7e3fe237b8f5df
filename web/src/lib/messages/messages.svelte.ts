/** The app's words, in the language that is loaded. What shows them follows a change of language. */
import type { Arguments } from '../../../messages/types';
import type { Language } from './languages';

export type MessageKey = keyof Arguments;

/** The keys of messages that take no arguments, for tables and props. */
export type PlainKey = { [Key in MessageKey]: Arguments[Key] extends undefined ? Key : never }[MessageKey];

export type ArgumentsOf<Key extends MessageKey> = Arguments[Key];

/** What a form can name: a colour, a kind, a piece, or a list of those. */
export type Subject = string | object;

type Catalogue = Record<string, (given?: object) => string>;

type Part = () => Promise<{ default: Catalogue }>;

const CATALOGUES: Record<Language, [main: Part, extras: Part]> = {
  en: [() => import('virtual:messages/en'), () => import('virtual:messages/en-extras')],
  de: [() => import('virtual:messages/de'), () => import('virtual:messages/de-extras')],
  fr: [() => import('virtual:messages/fr'), () => import('virtual:messages/fr-extras')],
  es: [() => import('virtual:messages/es'), () => import('virtual:messages/es-extras')],
  ru: [() => import('virtual:messages/ru'), () => import('virtual:messages/ru-extras')],
};

let loaded = $state.raw<{ language: Language; catalogue: Catalogue }>({ language: 'en', catalogue: {} });
let wanted: Language | undefined;
let needsExtras = false;

export const language = () => loaded.language;

/** For `Intl`. The app's English is British. */
export const locale = () => (loaded.language === 'en' ? 'en-GB' : loaded.language);

/** Of two that load at once, the later wins. */
export async function loadLanguage(language: Language): Promise<void> {
  wanted = language;
  const [main, extras] = CATALOGUES[language];
  const { default: words } = await main();
  const catalogue = needsExtras ? { ...words, ...(await extras()).default } : words;
  if (wanted === language) loaded = { language, catalogue };
}

/** For online play, the openings and the reader of lists, whose words are fetched only when they are. */
export async function withExtraWords<Module>(loading: Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([loading, loadExtras()]);
  return module;
}

async function loadExtras(): Promise<void> {
  if (needsExtras) return;
  const { language } = loaded;
  const { default: extras } = await CATALOGUES[language][1]();
  if (language !== loaded.language) return loadExtras();
  needsExtras = true;
  loaded = { language, catalogue: { ...loaded.catalogue, ...extras } };
}

/** A message with its tags between NUL characters. */
export function marked(key: string, given?: object): string {
  const message = loaded.catalogue[key];
  if (!message) throw new Error(`There is no message ${key}, or no language is loaded yet.`);
  return message(given);
}

/** A message in words. Nothing may call it while its module loads, as no language is there yet. */
export function t<Key extends MessageKey>(
  key: Key,
  ...[given]: [Arguments[Key]] extends [undefined] ? [] : [Arguments[Key]]
): string {
  return marked(key, given).replace(/\0[^\0]*\0/g, '');
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (items: readonly string[]) => new Intl.ListFormat(locale()).format(items);

/** What `{piece, as, the}` in a message calls. A form that is written with a capital gives one. */
export function inForm(subject: Subject, _language: string, form: string): string {
  const key = `forms.${form.charAt(0).toLowerCase()}${form.slice(1)}`;
  const subjects: Subject[] = Array.isArray(subject) ? (subject as Subject[]) : [subject];
  const words = listed(subjects.map((one) => marked(key, typeof one === 'string' ? { it: one } : one)));
  return form === capitalised(form) ? capitalised(words) : words;
}
