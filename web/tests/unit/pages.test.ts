import { expect, test } from 'vitest';
import { Pages } from '../../src/features/online/net/pages.svelte';
import type { Refusal } from '../../src/features/online/net/refusals';
import { linesAround } from '../../src/features/online/players/scale';

/** A list of letters, which comes two at a time. */
function listOf(letters: string) {
  const server = { letters, requests: 0, refusal: null as Refusal | null };
  const pages = Pages.of(
    (after = '0') => {
      server.requests++;
      const end = Number(after) + 2;
      const next = end < server.letters.length ? String(end) : null;
      const value = { letters: server.letters.slice(Number(after), end), next };
      return Promise.resolve(server.refusal ? { refusal: server.refusal } : { value });
    },
    (reply) => [...reply.letters].map((id) => ({ id })),
  );
  return { server, pages, shown: () => pages.items?.map(({ id }) => id).join('') };
}

test('a list grows by one page for a double press, repeats nothing, and keeps its length when read again', async () => {
  const { server, pages, shown } = listOf('abcde');
  await pages.reload();
  server.letters = 'zabcde';
  await Promise.all([pages.more(), pages.more()]);
  expect([shown(), server.requests]).toEqual(['abc', 2]);
  await pages.reload();
  expect([shown(), pages.hasMore]).toEqual(['zabc', true]);
  await pages.more();
  expect([shown(), pages.hasMore]).toEqual(['zabcde', false]);
});

test('a refusal leaves the list as it was, and only one that the page doesn’t show already is worded', async () => {
  const { server, pages, shown } = listOf('abcde');
  await pages.reload();
  const troubles = [];
  for (const code of ['lost', 'storage']) {
    server.refusal = { code, message: 'why' };
    await pages.more();
    troubles.push(pages.trouble);
  }
  expect([troubles, shown()]).toEqual([[null, 'why'], 'ab']);
  server.refusal = null;
  await pages.more();
  expect([pages.trouble, shown()]).toEqual([null, 'abcd']);
});

test.each([
  { ratings: [1500, 1500], lines: [1475, 1500, 1525] },
  { ratings: [1500, 1662, 1338], lines: [1300, 1400, 1500, 1600, 1700] },
  { ratings: [420, 2610], lines: [0, 1000, 2000, 3000] },
])('a graph of $ratings has the lines $lines', ({ ratings, lines }) => {
  expect(linesAround(ratings)).toEqual(lines);
});
