import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { DESKTOP, PHONE, useBrowser } from '../support/browser';
import { button, expectText } from '../support/screen';

const visit = useBrowser();

const languageOf = (page: Page) => page.locator('html').getAttribute('lang');

/** The fonts that only some languages need, as far as the page has fetched them. */
const extraFontsOf = (page: Page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    const fetched = performance.getEntriesByType('resource').map(({ name }) => name);
    return [...new Set(fetched.flatMap((name) => /accents|cyrillic/.exec(name) ?? []))].sort();
  });

test.each([
  ['de-CH', 'de', 'Die Regeln', ['accents']],
  ['fr-CA', 'fr', 'Les règles', ['accents']],
  ['es-MX', 'es', 'Las reglas', ['accents']],
  ['ru-RU', 'ru', 'Правила', ['cyrillic']],
  ['ja-JP', 'en', 'The rules', []],
])(
  'a browser in %s gets the rules in %s, with only the fonts that they need',
  async (locale, language, title, fonts) => {
    const page = await visit({ device: { ...PHONE, viewport: { width: 320, height: 568 }, locale }, route: '#rules' });
    await expectText(page, 'h1', title);
    expect(await page.title()).toBe(`${title} · Cathedral`);
    expect(await languageOf(page)).toBe(language);
    expect(await extraFontsOf(page)).toEqual(fonts);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  },
);

test('the switch rewords the page at once, and is remembered over the browser’s language', async () => {
  const page = await visit({ device: { ...DESKTOP, locale: 'de-DE' } });
  await button(page, /^Einstellungen/).click();
  await page.getByRole('dialog').getByLabel('Sprache').selectOption('ru');
  await expectText(page, 'dialog', 'Настройки');
  expect(await languageOf(page)).toBe('ru');

  await page.reload();
  await button(page, /^Настройки/).waitFor();
  expect(await languageOf(page)).toBe('ru');
});

test('a lesson sets its task, explains a wrong try and praises a right one in Russian', async () => {
  const page = await visit({ device: { ...PHONE, locale: 'ru' }, route: '#learn?lesson=corners' });
  await expectText(page, '.guide', 'Закройте брешь таверной.');
  await button(page, 'Строить').tap();
  await expectText(page, '.verdict', 'Земля у a1 не принадлежит тёмным: в углу между c3 и d4 брешь.');
  await expectAccessible(page);
  await button(page, 'Показать').tap();
  await button(page, 'Строить').tap();
  await expectText(page, '.verdict', 'Верно.');
});

test('the core’s error is in German, with its place and its cause', async () => {
  const page = await visit({ device: { ...DESKTOP, locale: 'de' }, route: '#open' });
  await page.getByLabel('Oder hier einfügen').fill('g2,g3,f4,g4,h4,g5\na1\na1');
  await button(page, 'Text öffnen').click();
  await expectText(page, '.refusal', 'Zeile 3, Zug 3, „a1“: auf a1 steht schon die Taverne von Dunkel');
});
