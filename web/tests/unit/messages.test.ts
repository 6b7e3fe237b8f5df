import { afterEach, describe, expect, test } from 'vitest';
import { argumentsOf, catalogueOf, isForm, TAG, tokensOf } from '../../plugins/catalogues';
import { numberKeys, readSources, templatesIn, withNumbers } from '../../plugins/keys';
import { bestLanguage, LANGUAGES } from '../../src/lib/messages/languages';
import { inForm, loadLanguage, t } from '../../src/lib/messages/messages.svelte';
import { strayLiterals } from '../support/literals';

const english = catalogueOf('en');
const keysOf = (catalogue: Record<string, string>) => Object.keys(catalogue).filter((key) => !isForm(key));

const sources = readSources();

afterEach(() => loadLanguage('en'));

describe.each(LANGUAGES)('%s', (language) => {
  const catalogue = catalogueOf(language);
  const faulty = (isFaulty: (text: string, original: string) => boolean) =>
    Object.keys(catalogue).filter((key) => isFaulty(catalogue[key]!, english[key] ?? catalogue[key]!));
  const faultyMessages: typeof faulty = (isFaulty) => faulty(isFaulty).filter((key) => !isForm(key));

  test('has every message, and no other', () => {
    expect(keysOf(english).filter((key) => !catalogue[key])).toEqual([]);
    expect(keysOf(catalogue).filter((key) => !english[key])).toEqual([]);
  });

  test('has the arguments and the tags of the English', () => {
    const parts = (text: string) => [...new Set([...argumentsOf(text).keys(), ...(text.match(TAG) ?? [])])].sort();
    expect(faultyMessages((text, original) => String(parts(text)) !== String(parts(original)))).toEqual([]);
  });

  test('uses only forms that it has', () => {
    const formsOf = (text: string) =>
      tokensOf(text).flatMap((token) =>
        token.type === 'function' && token.key === 'as' ? [String(token.param?.[0]?.ctx.text).trim()] : [],
      );
    const forms = new Set(Object.keys(catalogue).map((key) => key.toLowerCase()));
    expect(faulty((text) => formsOf(text).some((form) => !forms.has(`forms.${form.toLowerCase()}`)))).toEqual([]);
  });

  test('gives each plural the forms that small numbers need', () => {
    const rules = new Intl.PluralRules(language);
    const needed = [1, 2, 5].map((count) => [rules.select(count), `=${count}`]);
    const isShort = (text: string) =>
      tokensOf(text).some((token) => {
        const cases = token.type === 'plural' ? token.cases.map(({ key }) => key) : null;
        return cases && needed.some((either) => !either.some((name) => cases.includes(name)));
      });
    expect(faulty(isShort)).toEqual([]);
  });

  test('hides no argument behind an apostrophe', () => {
    expect(faulty((text) => /'[{}#]/.test(text.replaceAll("''", '')))).toEqual([]);
  });
});

test('the source holds no words for people', () => {
  const stray = sources.flatMap(({ path, code }) => strayLiterals(path, code).map((found) => `${path}:${found}`));
  expect(stray.filter((found) => new RegExp(process.env.ONLY ?? '').test(found)).join('\n')).toBe('');
});

test('a stray literal is found in markup, attributes and code', () => {
  const code = `<script>const a = \`\${1} squares left\`, b = 'Undo', c = 'dark';</script>
    <p class="soft note" title="hint">{a} of {b ? 'no room' : c}</p>`;
  expect(strayLiterals('a.svelte', code).sort()).toEqual([
    '1: 0 squares left',
    '1: Undo',
    '2: hint',
    '2: no room',
    '2: of',
  ]);
});

test('every message is used', () => {
  const code = sources.map((source) => source.code).join('\n');
  const isTemplated = templatesIn(code);
  const isUsed = (key: string) => ["'", '"'].some((q) => code.includes(q + key + q)) || isTemplated(key);
  expect(keysOf(english).filter((key) => !isUsed(key))).toEqual([]);
});

test('pieces are named in the grammar of each language', async () => {
  const pieces = [
    { owner: 'dark', kind: 'tower' },
    { owner: 'neutral', kind: 'cathedral' },
  ];
  expect(inForm(pieces, 'en', 'piece')).toBe("Dark's tower and the cathedral");
  await loadLanguage('de');
  expect(inForm(pieces, 'de', 'PieceAcc')).toBe('Den Turm von Dunkel und die Kathedrale');
  await loadLanguage('ru');
  expect(inForm(pieces, 'ru', 'pieceAcc')).toBe('башню тёмных и собор');
  expect(t('common.colour', { colour: 'light' })).toBe('Светлые');
});

test("the browser's first language that the app speaks is taken", () => {
  expect([['de-CH', 'fr'], ['uk', 'RU', 'en'], ['ja'], []].map(bestLanguage)).toEqual(['de', 'ru', 'en', 'en']);
});

test('the build numbers only the keys that no template can make', () => {
  const code = `t('a.one'); t(\`b.\${x}\`); t("b.two"); <R key="c.three" />; 'a.ones'`;
  expect(withNumbers(code, numberKeys(['a.one', 'b.two', 'c.three'], code))).toBe(
    `t('0'); t(\`b.\${x}\`); t("b.two"); <R key="1" />; 'a.ones'`,
  );
});
