import { expect, test } from 'vitest';
import { layOut } from '../../src/features/online/tournaments/projector/layout';

const BOARD = { ratio: 1.62, least: 240, most: 720 };
const LINE = { ratio: 8.5, least: 40, most: 90 };

test('any number of tiles fits its space, readably, with no page left empty', () => {
  for (const tile of [BOARD, LINE])
    for (const [width = 0, height = 0] of [
      [1300, 900],
      [500, 640],
      [700, 1500],
    ])
      for (let count = 1; count <= 64; count++) {
        const { columns, rows, perPage, pages, height: tall } = layOut(count, width, height, tile);
        expect(Math.max(rows * tall - height, columns * tall * tile.ratio - width)).toBeLessThan(0.001);
        expect(tall).toBeGreaterThanOrEqual(tile.least);
        expect(columns * rows).toBeGreaterThanOrEqual(perPage);
        expect(Math.ceil(count / perPage)).toBe(pages);
      }
});

test('pages are few and even, and a short list keeps to one column', () => {
  expect(layOut(4, 1300, 900, BOARD)).toMatchObject({ pages: 1, columns: 2 });
  expect(layOut(10, 1300, 900, BOARD)).toMatchObject({ pages: 2, perPage: 5 });
  expect(layOut(3, 2000, 900, LINE)).toMatchObject({ columns: 1, height: 90 });
});

test('a space that is too small still shows one tile at a time', () => {
  expect(layOut(3, 200, 100, BOARD)).toMatchObject({ pages: 3, perPage: 1, height: 100 });
  expect(layOut(0, 0, 0, BOARD)).toMatchObject({ pages: 1 });
});
