import type { Page } from 'playwright-core';
import type { Question } from '../../src/core/engine/messages';

/**
 * Gives the page's searches, after that many, no book and more work than they can finish, so that a test can stop
 * them at its leisure. Searches that begin after the returned function is called are as usual.
 */
export async function prolongSearches(page: Page, spared = 0): Promise<() => Promise<void>> {
  const restore = await page.evaluateHandle((left) => {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called on its worker
    const usual = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (question: Question) {
      const search = left-- > 0 ? question.search : { ...question.search, book: undefined, playouts: 1e9 };
      usual.call(this, { ...question, search });
    };
    return () => void (Worker.prototype.postMessage = usual);
  }, spared);
  return () => restore.evaluate((run) => run());
}
