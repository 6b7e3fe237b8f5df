/** Three people, each with one kind of input and no other. */
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Placement } from '../../src/core/types';
import { cellOf, cellsOf, extentOf, pivotOf, shapeKey, type Cell } from '../../src/lib/cells';
import { button, ghostOf, pointOf, squaresOf, supplyButton } from './screen';

export interface Player {
  /** Leaves the ghost on those squares. */
  aim(placement: Placement): Promise<void>;
  confirm(placement: Placement): Promise<void>;
  take(square: string): Promise<void>;
  press(name: string | RegExp): Promise<void>;
}

export async function place(player: Player, placement: Placement): Promise<void> {
  await player.aim(placement);
  await player.confirm(placement);
}

const isHeld = async (page: Page, { kind }: Placement) =>
  (await supplyButton(page, kind).and(page.locator('[aria-pressed="true"]')).count()) > 0;

async function turnToMatch(page: Page, { cells }: Placement, turn: () => Promise<void>): Promise<void> {
  const shape = async () => shapeKey(cellsOf(await ghostOf(page)));
  for (let turns = 0; turns < 3; turns++) {
    const before = await shape();
    if (before === shapeKey(cells)) return;
    await turn();
    // A tap's click can come after `tap` has returned.
    await expect.poll(shape).not.toBe(before);
  }
}

async function gapTo(page: Page, { cells }: Placement): Promise<Cell> {
  const from = extentOf(cellsOf(await ghostOf(page)));
  const to = extentOf(cells);
  return { x: to.left - from.left, y: to.top - from.top };
}

/** Points at the middle of the board to see how the piece is held, and then at the right square. */
async function steer(page: Page, placement: Placement, pointAt: (cell: Cell) => Promise<void>): Promise<void> {
  await pointAt({ x: 4, y: 4 });
  const gap = await gapTo(page, placement);
  await pointAt({ x: 4 + gap.x, y: 4 + gap.y });
  expect(await ghostOf(page)).toBe(placement.move);
}

export function mousePlayer(page: Page): Player {
  const pointAt = async (cell: Cell) => {
    const { x, y } = await pointOf(page, cell);
    await page.mouse.move(x, y);
  };
  const click = async (which: 'left' | 'right') => {
    await page.mouse.down({ button: which });
    await page.mouse.up({ button: which });
  };
  return {
    async aim(placement) {
      await supplyButton(page, placement.kind).click();
      await turnToMatch(page, placement, () => click('right'));
      await steer(page, placement, pointAt);
    },
    confirm: () => click('left'),
    take: (square) => pointAt(cellOf(square)).then(() => click('left')),
    press: (name) => button(page, name).click(),
  };
}

/** One finger going down, moving through the points and lifting. `whileDown` runs just before it lifts. */
export async function swipe(page: Page, points: Cell[], whileDown?: () => Promise<void>): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  for (const [index, point] of points.entries()) {
    await devtools.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints: [point] });
  }
  await whileDown?.();
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await devtools.detach();
}

export function touchPlayer(page: Page): Player {
  const tap = async (cell: Cell) => {
    const { x, y } = await pointOf(page, cell);
    await page.touchscreen.tap(x, y);
  };
  // The piece rides above the finger, so the finger goes a few rows lower.
  const dragTo = async ({ x, y }: Cell) => {
    const path = [
      { x: 4, y: -0.4 },
      { x, y: y + 3 },
    ];
    await swipe(page, await Promise.all(path.map((cell) => pointOf(page, cell))));
  };
  return {
    async aim(placement) {
      // A tap on what is held already would turn it, with no sure sign of when.
      if (!(await isHeld(page, placement))) await supplyButton(page, placement.kind).tap();
      await expect.poll(() => isHeld(page, placement)).toBe(true);
      await turnToMatch(page, placement, () => button(page, 'Turn').tap());
      await steer(page, placement, dragTo);
    },
    confirm: ({ cells }) => tap(pivotOf(cells)),
    take: (square) => tap(cellOf(square)),
    press: (name) => button(page, name).tap(),
  };
}

export function keyboardPlayer(page: Page): Player {
  const { keyboard } = page;
  const arrows = async ({ x, y }: Cell) => {
    for (let step = 0; step < Math.abs(x); step++) await keyboard.press(x > 0 ? 'ArrowRight' : 'ArrowLeft');
    for (let step = 0; step < Math.abs(y); step++) await keyboard.press(y > 0 ? 'ArrowDown' : 'ArrowUp');
  };
  return {
    async aim(placement) {
      await supplyButton(page, placement.kind).first().waitFor();
      for (let tries = 0; tries < 12 && !(await isHeld(page, placement)); tries++) await keyboard.press('e');
      await turnToMatch(page, placement, () => keyboard.press('r'));
      await arrows(await gapTo(page, placement));
      expect(await ghostOf(page)).toBe(placement.move);
    },
    confirm: () => keyboard.press('Enter'),
    async take(square) {
      const from = cellOf((await squaresOf(page, '.cursor')).join());
      await arrows({ x: cellOf(square).x - from.x, y: cellOf(square).y - from.y });
      await keyboard.press('Enter');
    },
    async press(name) {
      await button(page, name).waitFor();
      const focused = button(page, name).and(page.locator(':focus'));
      for (let tabs = 0; tabs < 40 && (await focused.count()) === 0; tabs++) await keyboard.press('Tab');
      expect(await focused.count()).toBe(1);
      await keyboard.press('Enter');
    },
  };
}
