import { describe, expect, test } from 'vitest';
import { outlinePath } from '../../src/board/art/outline';
import { convexHull, sidesOf, signedArea, subtract, subtractFromSegment } from '../../src/board/art/polygons';
import { block } from '../../src/board/art/parts';
import { render } from '../../src/board/art/render';
import { rectangle } from '../../src/board/art/solids';
import { fitModel, spriteOf } from '../../src/board/art/sprites';
import { inDrawOrder } from '../../src/board/flat/drawOrder';
import { COLOURS } from '../../src/core/types';
import { cellsOf, covers, extentOf, shifted } from '../../src/lib/cells';
import { shapesOf } from '../support/core';

describe('models', () => {
  const pieces = COLOURS.flatMap((colour) => shapesOf(colour).map(([kind, turns]) => ({ colour, kind, turns })));

  test.each(pieces)('the $colour $kind stays on its own squares, however it is turned', ({ kind, turns }) => {
    for (const cells of turns) {
      const { left, top } = extentOf(cells);
      const squares = shifted(cells, -left, -top);
      const corners = fitModel(kind, cells).flatMap((solid) => solid.flatMap((face) => face.corners));
      expect(corners.filter(([x, y]) => !covers(squares, { x: Math.floor(x), y: Math.floor(y) }))).toEqual([]);
    }
  });

  test('a drawing holds only numbers', () => {
    for (const [kind, [cells = []]] of shapesOf('light')) {
      expect(JSON.stringify(spriteOf(kind, cells))).not.toMatch(/NaN|Infinity|null/);
    }
  });
});

describe('hidden surfaces', () => {
  const hole = sidesOf(convexHull(rectangle([1, 1, 2, 2])));

  test('cutting a hole leaves the rest of the area', () => {
    const parts = subtract(convexHull(rectangle([0, 0, 3, 3])), hole);
    expect(parts.reduce((area, part) => area + signedArea(part), 0)).toBeCloseTo(8);
  });

  test('a line is broken where it passes behind', () => {
    const parts = subtractFromSegment(
      [
        [0, 1.5],
        [4, 1.5],
      ],
      hole,
    );
    expect(parts.map(([from, to]) => [from[0], to[0]])).toEqual([
      [0, 1],
      [2, 4],
    ]);
  });

  test('a solid inside another is not drawn, in either order', () => {
    const solids = [block([0, 0, 3, 3], 0, 2, 'wall'), block([1, 1, 2, 2], 0, 1, 'water')];
    for (const order of [solids, solids.toReversed()]) {
      expect(new Set(render(order).surfaces.map(({ material }) => material))).toEqual(new Set(['wall']));
    }
  });
});

test.each([
  { squares: 'a1,b1,b2', loops: 1 },
  { squares: 'a1,b2', loops: 2 },
  { squares: 'a1,b1,c1,a2,c2,a3,b3,c3', loops: 2 },
])('the outline of $squares has $loops loops', ({ squares, loops }) => {
  expect(outlinePath(cellsOf(squares), 4).match(/Z/g)).toHaveLength(loops);
});

test('a building is drawn after the one north of it', () => {
  const [south, north] = ['a1', 'a2'].map(
    (square) => ({ kind: 'tavern', owner: 'dark', cells: cellsOf(square) }) as const,
  );
  expect(south && north && inDrawOrder([south, north])).toEqual([north, south]);
});
