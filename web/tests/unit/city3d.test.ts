import { Color, Mesh } from 'three';
import { describe, expect, test } from 'vitest';
import { fitModel } from '../../src/board/art/sprites';
import { BASE_HEIGHT, Carving } from '../../src/board/city3d/carving';
import { Lens } from '../../src/board/city3d/lens';
import type { Paint } from '../../src/board/city3d/palette';
import { TOWN_HULL, plinth, townWall } from '../../src/board/city3d/town';
import { HOME, homeFrom, orbited, tiltedOneStep, turnedOneStep, zoomed } from '../../src/board/city3d/viewpoint';
import { BOARD_SIZE, cellsOf, covers, extentOf, shifted } from '../../src/lib/cells';
import { shapesOf } from '../support/core';

const FRAME = { width: 360, height: 374, footer: 38 };
const VIEWPOINTS = [HOME, orbited(HOME, 45, -90), orbited(HOME, 200, 90), zoomed(orbited(HOME, -70, 0), 2, 0.5, -0.3)];

const paint: Paint = { colour: new Color(), grain: 1, glow: 0 };
const palette = { roof: paint, wall: paint, floor: paint, accent: paint, opening: paint, water: paint, base: paint };

describe.each(VIEWPOINTS)('turned by $turn, tilted by $tilt and enlarged by $zoom', (viewpoint) => {
  const lens = new Lens(viewpoint, FRAME);

  test('a ray, the camera and the CSS transform agree on where a square is', () => {
    const matrix = lens.levelTransform(0, 50).slice('matrix3d('.length, -1).split(',').map(Number);
    for (const { x, y } of cellsOf('a1,j1,e6,j10')) {
      const pixel = lens.pixelOf([x, y, 0]);
      const row = (index: number) =>
        [50 * x, 50 * y, 0, 1].reduce((sum, value, column) => sum + value * (matrix[4 * column + index] ?? NaN), 0);
      expect([row(0) / row(3), row(1) / row(3)]).toEqual([expect.closeTo(pixel.x), expect.closeTo(pixel.y)]);
      expect(Object.values(lens.placeAt(pixel))).toEqual([expect.closeTo(x), expect.closeTo(y)]);
    }
  });

  test('the whole town is in the frame, unless it is enlarged', () => {
    const inFrame = TOWN_HULL.map((corner) => lens.pixelOf(corner)).every(
      ({ x, y }) => x >= 0 && y >= 0 && x <= FRAME.width && y <= FRAME.height - FRAME.footer,
    );
    expect(inFrame).toBe(viewpoint.zoom === 1);
  });
});

test('zooming keeps still the place that is pointed at, and zooming out comes back to the whole city', () => {
  const pixel = { x: 0.75 * FRAME.width, y: 0.4 * FRAME.height };
  const enlarged = zoomed(zoomed(HOME, 1.5, 0.5, -0.2), 1.5, 0.5, -0.2);
  const { x, y } = new Lens(HOME, FRAME).placeAt(pixel);
  expect(Object.values(new Lens(enlarged, FRAME).placeAt(pixel))).toEqual([expect.closeTo(x), expect.closeTo(y)]);
  expect(zoomed(enlarged, 0.01, -1, 1)).toEqual(HOME);
});

test('the buttons bring a view that was dragged askew back to a regular one', () => {
  const askew = orbited(HOME, 340, 5);
  expect([turnedOneStep(askew, -1).turn, turnedOneStep(askew, 1).turn]).toEqual([315, 360]);
  expect(tiltedOneStep(tiltedOneStep(tiltedOneStep(askew))).tilt).toBe(HOME.tilt);
  expect(homeFrom(askew)).toEqual({ ...HOME, turn: 360 });
});

test('the wall stands clear of the grid', () => {
  const corners = townWall().flatMap((solid) => solid.flatMap((face) => face.corners));
  expect(corners.filter(([x, y]) => Math.min(x, y) >= 0 && Math.max(x, y) <= BOARD_SIZE)).toEqual([]);
  const town = new Carving().addSolids([...townWall(), ...plinth()], palette).finish();
  expect(town.getAttribute('normal').array.every(Number.isFinite)).toBe(true);
});

// Light's shapes include the mirrored models, whose faces run the other way round.
test.each(shapesOf('light'))('the %s faces outwards, on its own squares', (kind, turns) => {
  const [cells = []] = turns;
  const { left, top, width, height } = extentOf(cells);
  const squares = shifted(cells, -left, -top);
  const body = new Carving().addSolids(fitModel(kind, cells), palette).finish();
  expect(body.getAttribute('normal').array.every(Number.isFinite)).toBe(true);

  // A ray meets only the front of a face. One that meets nothing goes on to the ground, well behind.
  const lens = new Lens(HOME, FRAME);
  const base = new Mesh(new Carving().addBase(squares, paint).finish());
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) {
      const pixel = lens.pixelOf([x + 0.5, y + 0.5, BASE_HEIGHT]);
      const onBase = Math.abs(lens.placeAt(pixel, [base]).y - y - 0.5) < 0.02;
      expect(onBase).toBe(covers(squares, { x, y }));
      if (onBase) expect(lens.placeAt(pixel, [new Mesh(body)]).y).toBeGreaterThan(lens.placeAt(pixel).y);
    }
  }
});
