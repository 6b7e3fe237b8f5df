/** Finds what doesn't fit a phone. */
import type { Page } from 'playwright-core';

/** Runs in the page. An open dialog is all that counts, as it covers the rest. */
function findMisfits(width: number): string[] {
  const TARGET_PX = 44;
  /** Layout rounds, and letters overhang. */
  const SLACK_PX = 1.5;
  const root = document.querySelector('dialog[open]') ?? document.body;
  const found = new Set<string>();
  const report = (fault: string, element: Element) => {
    const words = (element.ariaLabel ?? element.textContent).trim().replace(/\s+/g, ' ').slice(0, 40);
    found.add(`${fault}: ${[element.localName, ...element.classList].slice(0, 2).join('.')} "${words}"`);
  };
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('.visually-hidden, svg');

  for (const control of root.querySelectorAll('button, a[href], select, textarea, summary, input, [role=slider]')) {
    const inSentence = control.matches('a') && getComputedStyle(control).display === 'inline';
    // The other player's small buildings are only to be looked at.
    if (!isShown(control) || inSentence || control.matches('.supply :disabled')) continue;
    const box = (control.closest('label') ?? control).getBoundingClientRect();
    if (Math.round(Math.min(box.width, box.height)) < TARGET_PX)
      report(`a target of ${Math.round(box.width)}x${Math.round(box.height)}`, control);
  }

  /** Whether a line of text sticks out of a button, or of something that hides its overflow and doesn't scroll. */
  function isClipped(line: DOMRect, holder: Element): boolean {
    // A line's box is taller than its letters.
    const [top, bottom] = [line.top + line.height / 4, line.bottom - line.height / 4];
    let [fixedX, fixedY] = [true, true];
    for (let frame: Element | null = holder; frame; frame = frame === root ? null : frame.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(frame);
      const box = frame.getBoundingClientRect();
      const confines = (overflow: string) => overflow !== 'visible' || !!frame?.matches('button, .button, label');
      // Only a row that scrolls one way is meant to scroll sideways.
      fixedX &&= !(overflowX === 'auto' && overflowY === 'hidden');
      fixedY &&= overflowY !== 'auto';
      if (fixedX && confines(overflowX) && Math.max(box.left - line.left, line.right - box.right) > SLACK_PX)
        return true;
      if (fixedY && confines(overflowY) && Math.max(box.top - top, bottom - box.bottom) > SLACK_PX) return true;
    }
    return fixedX && Math.max(-line.left, line.right - width) > SLACK_PX;
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    // A label of no height has made way for its icon.
    if (!holder || !isShown(holder) || holder.getBoundingClientRect().height === 0) continue;
    range.selectNode(texts.currentNode);
    if (range.toString().trim() && [...range.getClientRects()].some((line) => isClipped(line, holder)))
      report('clipped text', holder);
  }

  if (document.documentElement.scrollWidth > width) found.add('the page scrolls sideways');
  const table = root.querySelector('main.screen');
  if (table && table.scrollHeight > table.clientHeight + SLACK_PX) found.add('the table is taller than the screen');
  return [...found];
}

/** Small targets, clipped text and sideways overflow. */
export const misfitsOn = (page: Page) => page.evaluate(findMisfits, page.viewportSize()?.width ?? 0);

/** Whether all of it can be seen without scrolling, with nothing over it. */
export const isInSight = (page: Page, selector: string) =>
  page
    .locator(selector)
    .first()
    .evaluate(async (element) => {
      const seen = await new Promise<number>((resolve) =>
        new IntersectionObserver(([entry], observer) => {
          observer.disconnect();
          resolve(entry?.intersectionRatio ?? 0);
        }).observe(element),
      );
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const covers = [...document.querySelectorAll('dialog[open], .proposal')]
        .filter((cover) => !cover.contains(element))
        .map((cover) => cover.getBoundingClientRect());
      const overlaps = (box: DOMRect) =>
        Math.min(box.right - left, right - box.left, box.bottom - top, bottom - box.top) > 1;
      return seen > 0.98 && !covers.some(overlaps);
    });
