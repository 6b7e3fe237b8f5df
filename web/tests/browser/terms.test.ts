import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { PHONE, useBrowser } from '../support/browser';
import { button, expectText } from '../support/screen';

const visit = useBrowser();

test('handicaps are stepped or typed, stay within their limits, and go with the other rules', async () => {
  const page = await visit({ device: PHONE, route: '#editor' });
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('House rules…');
  const help = page.getByRole('group', { name: 'Who gets help' });
  const bonus = page.getByRole('spinbutton', { name: 'Bonus' });
  await help.getByLabel('Dark').check();
  await button(page, 'Head start: less').tap();
  await expectText(page, 'dialog', 'No extra buildings');
  for (let taps = 0; taps < 4; taps++) await button(page, 'Head start: more').tap({ force: true });
  await bonus.fill('250');
  await bonus.blur();
  expect(await bonus.inputValue()).toBe('99');
  await bonus.fill('');
  await bonus.pressSequentially('12');
  await help.getByLabel('Light').check();
  await page.getByLabel('Rounds in a match').selectOption('4');
  await expectAccessible(page);
  await button(page, 'Use these rules').tap();
  await expect.poll(() => decodeURIComponent(page.url())).toContain('rounds=4,head-start=light:3,bonus=light:12');
});
