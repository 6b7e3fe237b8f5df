import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { sure } from '../../src/core/core';
import { BASICS, COURSE, lessonAfter, STRATEGY } from '../../src/features/learn/course';
import { startOf, titleOf, wordsOf, type Lesson, type Step } from '../../src/features/learn/lesson';
import { pairs } from '../../src/features/learn/lessons/capturing';
import { claiming } from '../../src/features/learn/lessons/claiming';
import { lessonsFormat } from '../../src/model/progress';
import { expectAccessible } from '../support/axe';
import { PHONE, secondTab, stored, useBrowser } from '../support/browser';
import { optionsOf } from '../../src/model/ruleWords';
import { core } from '../support/core';
import { keyboardPlayer, mousePlayer, place, touchPlayer, type Player } from '../support/players';
import { button, expectText, ghostOf, squaresOf, storedText, textOf } from '../support/screen';

const visit = useBrowser();

const placementOf = (step: Step, move = step.solution) =>
  sure(core.bridge.previewTurn(startOf(core, step).key, move)).built;

const lessonCard = (page: Page, title: string) => page.getByRole('link', { name: title });

/** Nothing that the learner must read is cut off. */
async function expectGuideInView(page: Page): Promise<void> {
  await expect.poll(() => page.locator('.guide').evaluate((guide) => guide.scrollHeight - guide.clientHeight)).toBe(0);
}

async function take(page: Page, player: Player, lessons: Lesson[]): Promise<void> {
  for (const lesson of lessons) {
    for (const step of lesson.steps) {
      await expectText(page, '.guide', wordsOf(step).task);
      await expectGuideInView(page);
      await place(player, placementOf(step));
      await expectText(page, '.verdict', `Good. ${wordsOf(step).success}`);
      await expectGuideInView(page);
      await player.press(step !== lesson.steps.at(-1) ? 'Next' : lessonAfter(lesson) ? 'Next lesson' : 'Finish');
    }
  }
}

test('a newcomer takes the whole course on a phone, and goes on to a first game', async () => {
  const page = await visit({ device: PHONE, route: '#learn' });
  const player = touchPlayer(page);
  await expectAccessible(page);
  await player.press('Start');
  await take(page, player, BASICS);
  await expectText(page, 'main', 'You know the rules');
  await player.press('Learn strategy');
  await take(page, player, STRATEGY);
  await expectText(page, 'main', 'You have finished the course');

  await page.reload();
  await expect.poll(() => page.locator('a.finished').count()).toBe(COURSE.length);
  await expectAccessible(page);
  expect(await button(page, 'Solve puzzles').getAttribute('href')).toBe('#puzzles');
  await player.press('Play at level 0');
  await expectText(page, '.supply .role', /level 0/i);
  expect(new URL(page.url()).hash).toMatch(/^#game/);
});

test('a wrong try shows the leak, and "Show me" leaves the building to the learner', async () => {
  const page = await visit({ route: '#learn?lesson=claiming' });
  const player = mousePlayer(page);
  const [step] = claiming.steps as [Step];
  await place(player, placementOf(step, 'a8,b8,c8'));
  await expectText(page, '.verdict', /Not quite\..* leaks through the corner between d8 and c7/);
  expect(await squaresOf(page, '.leak')).toEqual(['c7,d8']);
  expect(await storedText(page, lessonsFormat.key)).toBeNull();
  await expectAccessible(page);

  await player.press('Try again');
  expect(await ghostOf(page)).toBe('a8,b8,c8');
  await player.press('Show me');
  expect(await squaresOf(page, '.suggestion')).toEqual([step.solution]);
  await player.press('Build');
  await expectText(page, '.verdict', 'Good.');
  await expect.poll(() => squaresOf(page, '.piece[data-owner="light"]')).toContain(step.replies?.[0]);

  await page.reload();
  await expectText(page, '.guide', wordsOf(claiming.steps[1]!).task);
});

test('by keyboard, a building left in danger is captured on the board, and the next try saves it', async () => {
  const page = await visit({
    route: '#learn?lesson=pairs',
    storage: { [lessonsFormat.key]: stored({ pairs: 1 }) },
  });
  const player = keyboardPlayer(page);
  const step = pairs.steps[1] as Step;
  await expect.poll(() => squaresOf(page, '.endangered')).toEqual(['a1,b1,a2']);
  await expectAccessible(page);
  await place(player, placementOf(step, 'f2,g2'));
  await expectText(page, '.verdict', 'Light captures your inn');
  await expect.poll(() => squaresOf(page, '.piece[data-kind="inn"][data-owner="dark"]')).toEqual([]);

  await page.keyboard.press('Enter');
  await place(player, placementOf(step, 'a3,b3'));
  await expectText(page, '.verdict', 'Good.');
  await page.keyboard.press('Enter');
  await expectText(page, 'h1', 'The whole city');
  expect(new URL(page.url()).hash).toBe('#learn?lesson=whole-city');
});

test('two tabs keep each other’s progress, and that of lessons which this version lacks', async () => {
  const first = await visit({
    route: '#learn?lesson=cathedral',
    storage: { [lessonsFormat.key]: stored({ future: 3, building: 2 }) },
  });
  const second = await secondTab(first);
  await second.getByRole('link', { name: 'Place and turn' }).click();
  await expectText(second, 'h1', 'Place and turn');
  for (const page of [first, second]) {
    await button(page, 'Show me').click();
    await button(page, 'Build').click();
    await expectText(page, '.verdict', 'Good.');
    // One tab's write takes a moment to reach the other.
    await expect
      .poll(() => storedText(second, lessonsFormat.key))
      .toBe(stored({ future: 3, building: 2, cathedral: 1 }));
  }
});

test('an unknown lesson and damaged progress are each explained', async () => {
  const page = await visit({
    route: '#learn?lesson=<b>moat</b>',
    storage: { [lessonsFormat.key]: stored({ building: 'two' }) },
  });
  await expectText(page, 'main', 'There is no lesson called “<b>moat</b>”');
  await expectText(page, 'body', 'Your progress in the lessons could not be read');
  await lessonCard(page, 'Corners leak').click();
  await expectText(page, '.guide', 'Stop the leak');
});

test('the rules page describes its pictures, lists every option, fits a phone and leads to the lessons', async () => {
  const page = await visit({ device: PHONE, route: '#rules' });
  await page.getByRole('img', { name: /Dark's bridge is on a7,b7,c7\..* Dark has 12 squares of territory/ }).waitFor();
  const text = await textOf(page, 'main');
  for (const { values } of optionsOf(core)) for (const { meaning } of values) expect(text).toContain(meaning);
  expect(text.match(/Light’s \w+ \d squares/g)).toEqual(['Light’s academy 5 squares', 'Light’s abbey 4 squares']);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport?.width);
  await expectAccessible(page);
  await button(page, 'Try it: Two are safe').tap();
  await expectText(page, 'h1', titleOf(pairs));
});
