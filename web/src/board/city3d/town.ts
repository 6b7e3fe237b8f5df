/** The walled board. Unlike the flat board's wall it is seen from every side, so all four are alike. */
import { ARCADE, battlement, block, house, keep, masonry, roundTower } from '../art/parts';
import type { Bounds } from '../art/polygons';
import { TURNS, atHeight, around, loft, moveSolid, plus, prism, rectangle, ring } from '../art/solids';
import type { Solid, Vector } from '../art/solids';
import { BOARD_SIZE } from '../../lib/cells';

const HALF = BOARD_SIZE / 2;
/** The strip between the grid and the wall, which keeps the near wall from hiding the first row. */
export const VERGE = 0.16;
const THICKNESS = 0.46;
const WALL_HEIGHT = 0.3;
const TOWER = { radius: 0.37, height: 0.74, rise: 0.56 };
/** How far the plinth reaches beyond the grid, and how far down to the table. */
export const PLINTH = { reach: 0.9, depth: 0.42 };
/** The middle of the wall walk, where the coordinates stand. */
export const WALK = { offset: VERGE + 0.18, height: WALL_HEIGHT };
/** The cathedral's spire, which may stand in any row. */
const TALLEST = 2.3;

const beyondGrid = (reach: number): Bounds => around([HALF, HALF], HALF + reach);

/** The south wall and the tower at its east end, about the middle of the board. */
function side(): Solid[] {
  const inner = HALF + VERGE;
  const outer = inner + THICKNESS;
  const corner = inner + 0.27;
  const parapet = outer - 0.05;
  return [
    masonry([-inner, inner, inner, outer], WALL_HEIGHT),
    ...[-1, 1].flatMap((way) => [
      ...battlement([way * 0.72, parapet], [way * (HALF - 0.05), parapet], WALL_HEIGHT - 0.02, 0.05),
      ...keep(around([way * 0.42, outer + 0.02], 0.165), 0.37),
      ...[2, 3.6].map((x) => block([way * x - 0.09, outer, way * x + 0.09, outer + 0.09], 0, 0.22)),
    ]),
    ...house([-0.26, inner + 0.2, 0.26, outer + 0.14], 'y', {
      height: 0.4,
      rise: 0.14,
      openings: { ...ARCADE, width: 0.28, head: 0.08 },
    }),
    prism(ring([corner, corner], TOWER.radius + 0.04), 0, 0.12, 'wall'),
    ...roundTower([corner, corner], TOWER.radius, TOWER.height, TOWER.rise),
  ];
}

export function townWall(): Solid[] {
  const south = side();
  return TURNS.flatMap((turn) => south.map((solid) => moveSolid(solid, (point) => plus(turn(point), [HALF, HALF, 0]))));
}

/** A slab with a moulded edge. */
export function plinth(): Solid[] {
  const level = (inset: number, z: number) => atHeight(rectangle(beyondGrid(PLINTH.reach - inset)), z);
  const top = level(0.06, 0);
  return [
    [...loft(level(0, -0.06), top, 'floor'), { corners: top, material: 'floor' }],
    loft(level(0, -0.14), level(0, -0.06), 'floor'),
    loft(level(0.07, -0.32), level(0.07, -0.14), 'roof'),
    loft(level(0, -0.34), level(0.07, -0.28), 'floor'),
    loft(level(0, -PLINTH.depth), level(0, -0.34), 'floor'),
  ];
}

/** Whatever is built, all that there is to see lies within these points. */
export const TOWN_HULL: Vector[] = [
  ...[0, -PLINTH.depth].flatMap((z) => atHeight(rectangle(beyondGrid(PLINTH.reach)), z)),
  ...atHeight(rectangle(beyondGrid(VERGE + 0.27)), TOWER.height + TOWER.rise + 0.1),
  ...atHeight(rectangle(beyondGrid(-1.5)), TALLEST),
];
