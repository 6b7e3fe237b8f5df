import type { Locator, Page } from 'playwright-core';
import type { Cell } from '../../src/lib/cells';

/** The pause before a press that was chosen, and before the second half of a double one. */
export const CHOSEN_MS = 2000;
export const DOUBLED_MS = 120;

const FINGER_DOWN_MS = 50;
const FRAME_MS = 16;
const DRAG_STEPS = 5;

export async function middleOf(target: Locator): Promise<Cell> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target.toString()} is not in sight.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Real input whose events carry the times given here, however slow the machine is. The visit must be `timed`. */
export async function timedInput(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  let now = Date.now();
  const after = (ms: number) => (now += ms) / 1000;
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ms: number, ...touchPoints: Cell[]) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: after(ms) });
  const enter = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13 };

  return {
    tap: async (point: Cell, pause = CHOSEN_MS) => {
      await touch('touchStart', pause, point);
      await touch('touchEnd', FINGER_DOWN_MS);
      // The click follows the touch by itself.
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    },
    /** A drag that is still at full speed when the finger lifts. */
    flick: async (from: Cell, to: Cell) => {
      await touch('touchStart', CHOSEN_MS, from);
      for (let step = 1; step <= DRAG_STEPS; step++) {
        const along = (axis: 'x' | 'y') => from[axis] + ((to[axis] - from[axis]) * step) / DRAG_STEPS;
        await touch('touchMove', FRAME_MS, { x: along('x'), y: along('y') });
      }
      await touch('touchEnd', 1);
    },
    pressEnter: async (pause = CHOSEN_MS) => {
      await devtools.send('Input.dispatchKeyEvent', { ...enter, type: 'keyDown', text: '\r', timestamp: after(pause) });
      await devtools.send('Input.dispatchKeyEvent', { ...enter, type: 'keyUp', timestamp: after(FINGER_DOWN_MS) });
    },
  };
}
