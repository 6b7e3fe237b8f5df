/** The wall round the city, with a tower at each corner and a gate in each side. */
import { battlement, house, masonry, roundKeep, roundTower } from './parts';
import type { Bounds, Point } from './polygons';
import { RISE, render, type Sprite } from './render';
import { rectangle, type Solid } from './solids';

const HEIGHT = 0.36;
const THICKNESS = 0.44;
/** The south wall stands back by its own height on screen, so that it hides none of the first row. */
const SOUTH_GAP = HEIGHT * RISE;
const GATE = { spacing: 0.6, width: 0.32, head: 0.14, sill: 0.6 };

/** How far from the grid the middle of the wall walk appears, where the coordinates are written. */
export const WALK_OFFSET = 0.16;

function solids(size: number): Solid[] {
  const middle = size / 2;
  const south = size + SOUTH_GAP;
  const outer: Bounds = [-THICKNESS, -THICKNESS, size + THICKNESS, south + THICKNESS];
  const [left, top, right, bottom] = outer;
  const edge = 0.06;
  const gatehouse = (bounds: Bounds, ridge: 'x' | 'y') =>
    house(bounds, ridge, { height: 0.6, rise: 0.2, hipped: true, openings: GATE });
  const gateTowers: Point[] = [
    [middle - 0.5, top + 0.1],
    [middle + 0.5, top + 0.1],
  ];
  return [
    masonry([0, top, size, 0], HEIGHT),
    masonry([0, south, size, bottom], HEIGHT),
    masonry([left, 0, 0, south], HEIGHT),
    masonry([size, 0, right, south], HEIGHT),
    ...[top + edge, bottom - edge].flatMap((y) => battlement([0.2, y], [size - 0.2, y], HEIGHT, edge)),
    ...[left + edge, right - edge].flatMap((x) => battlement([x, 0.2], [x, size - 0.1], HEIGHT, edge)),
    ...gatehouse([middle - 0.36, top - 0.04, middle + 0.36, 0.01], 'x'),
    ...gateTowers.flatMap((centre) => roundKeep(centre, 0.25, 0.7)),
    ...gatehouse([middle - 0.28, south + 0.3, middle + 0.28, bottom + 0.2], 'x'),
    ...gatehouse([left - 0.12, middle + 0.02, -0.16, middle + 0.44], 'y'),
    ...gatehouse([size + 0.16, middle + 0.02, right + 0.12, middle + 0.44], 'y'),
    ...rectangle([-0.27, -0.24, size + 0.27, south + 0.33]).flatMap((corner) => roundTower(corner, 0.31, 0.62, 0.42)),
  ];
}

let sprite: Sprite | undefined;

export function cityWall(size: number): Sprite {
  return (sprite ??= render(solids(size)));
}
