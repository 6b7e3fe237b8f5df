/** Files and text on their way into and out of the page. */
import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { button } from './screen';

export async function choose(page: Page, name: string, buffer: Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose a file').click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

/** As from the desktop: the browser itself reads the file, and would show it if the page let it. */
export async function drop(page: Page, pathInTests: string) {
  const files = [new URL(`../../../tests/${pathInTests}`, import.meta.url).pathname];
  const browser = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', {
      type,
      x: 200,
      y: 200,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

export async function paste(page: Page, text: string) {
  await page.context().grantPermissions(['clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

export async function savedBy(saver: Locator) {
  const [download] = await Promise.all([saver.page().waitForEvent('download'), saver.click()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}
