/** The vocabulary that every building is made from: walls, roofs, towers and battlements. */
import { cyclicPairs, type Bounds, type Point, type Polygon } from './polygons';
import { around, atHeight, distance, grown, loft, mix, prism, rectangle, ring } from './solids';
import type { Face, Line, Material, Solid, Vector } from './solids';

export type Axis = 'x' | 'y';
type Quad = [Vector, Vector, Vector, Vector];

const EAVES = 0.045;
const TILE_COURSE = 0.115;
const TILE_WIDTH = 0.15;

/** Rows of tiles or stones, with staggered joints where the face is a parallelogram. */
function coursed(face: Face, course = TILE_COURSE, width = TILE_WIDTH): Face {
  const [a, b, c, d] = face.corners as Quad;
  const rows = Math.max(1, Math.round(distance(mix(a, b, 0.5), mix(d, c, 0.5)) / course));
  const columns = Math.abs(distance(a, b) - distance(d, c)) < 1e-6 ? Math.round(distance(a, b) / width) : 0;
  const at = (across: number, row: number) => mix(mix(a, d, row / rows), mix(b, c, row / rows), across);
  const joints: Line[] = [];
  for (let row = 0; row < rows; row++) {
    if (row > 0) joints.push([at(0, row), at(1, row)]);
    for (let column = row % 2 ? 0.5 : 1; column < columns; column++) {
      joints.push([at(column / columns, row), at(column / columns, row + 1)]);
    }
  }
  return { ...face, joints };
}

const tiled = (face: Face) => coursed(face);

export interface Openings {
  spacing: number;
  width: number;
  /** Distances down from the top of the wall. */
  head: number;
  sill: number;
}

const WINDOWS: Openings = { spacing: 0.27, width: 0.1, head: 0.15, sill: 0.36 };
export const ARCADE: Openings = { spacing: 0.38, width: 0.22, head: 0.13, sill: 0.42 };
export const LANCETS: Openings = { spacing: 0.22, width: 0.09, head: 0.15, sill: 0.48 };
const SLITS: Openings = { spacing: 0.36, width: 0.06, head: 0.14, sill: 0.36 };

function pierced(face: Face, { spacing, width, head, sill }: Openings): Face {
  const [, , c, d] = face.corners as Quad;
  const length = distance(c, d);
  const count = Math.max(1, Math.floor(length / spacing));
  const half = Math.min(width, length * 0.7) / 2;
  const openings = Array.from({ length: count }, (_, index) => {
    const at = (across: number, down: number): Vector => {
      const [x, y, z] = mix(d, c, (index + 0.5) / count + (across * half) / length);
      return [x, y, Math.max(0, z - down)];
    };
    const spring = head + half * 1.6;
    const haunch = head + half * 0.4;
    return [at(-1, sill), at(1, sill), at(1, spring), at(0.6, haunch), at(0, head), at(-0.6, haunch), at(-1, spring)];
  });
  return { ...face, openings };
}

export function walls(outline: Polygon, height: number, openings = WINDOWS, lid: Material = 'floor'): Solid {
  return prism(outline, 0, height, 'wall', lid).map((face, side) =>
    side < outline.length && (!face.curved || side % 2 === 0) ? pierced(face, openings) : face,
  );
}

export function masonry(bounds: Bounds, height: number): Solid {
  return prism(rectangle(bounds), 0, height, 'wall', 'floor').map((face) =>
    face.material === 'wall' ? coursed(face, 0.14, 0.26) : face,
  );
}

export const block = (bounds: Bounds, bottom: number, top: number, sides: Material = 'wall', lid = sides): Solid =>
  prism(rectangle(bounds), bottom, top, sides, lid);

interface HouseStyle {
  height?: number;
  rise?: number;
  openings?: Openings;
  /** Slopes the ends of the roof too, in place of gables. */
  hipped?: boolean;
}

export function house(bounds: Bounds, ridge: Axis, style: HouseStyle = {}): Solid[] {
  const { height = 0.44, rise = 0.32, openings = WINDOWS, hipped = false } = style;
  const eaves = grown(bounds, EAVES);
  const halfSpan = (ridge === 'x' ? eaves[3] - eaves[1] : eaves[2] - eaves[0]) / 2;
  const setBack = hipped ? halfSpan : 0;
  const top = ridge === 'x' ? grown(eaves, -setBack, -halfSpan) : grown(eaves, -halfSpan, -setBack);
  const roof = loft(atHeight(rectangle(eaves), height), atHeight(rectangle(top), height + rise), 'roof').map(
    (face, side): Face =>
      !hipped && side % 2 === (ridge === 'x' ? 1 : 0) ? { ...face, material: 'wall' } : tiled(face),
  );
  const ridgeCap = block(grown(top, 0.018), height + rise - 0.02, height + rise + 0.012, 'accent');
  return [walls(rectangle(bounds), height, openings), roof, ridgeCap];
}

/** A steep roof round a flat top. */
export function mansard(bounds: Bounds): Solid[] {
  const top = atHeight(rectangle(grown(bounds, -0.16)), 0.68);
  const slopes = loft(atHeight(rectangle(grown(bounds, EAVES)), 0.46), top, 'roof').map(tiled);
  return [walls(rectangle(bounds), 0.46), [...slopes, { corners: top, material: 'floor' }]];
}

export function spire(outline: Polygon, centre: Point, base: number, rise: number): Solid {
  const apex = outline.map((): Vector => [centre[0], centre[1], base + rise]);
  return loft(atHeight(outline, base), apex, 'roof').map(tiled);
}

export function dome(centre: Point, radius: number, base: number, material: Material = 'accent'): Solid {
  const rings = [0, 0.45, 0.85, 1.2, Math.PI / 2].map((angle) =>
    atHeight(ring(centre, radius * Math.cos(angle)), base + radius * Math.sin(angle)),
  );
  return cyclicPairs(rings)
    .slice(0, -1)
    .flatMap(([lower, upper]) => loft(lower, upper, material))
    .map((face, index) => (index % 2 ? face : { ...face, joints: [[face.corners[0], face.corners[3]] as Line] }));
}

export const finial = (centre: Point, base: number): Solid =>
  prism(ring(centre, 0.04, 8), base - 0.05, base + 0.06, 'accent');

export function squareTower(centre: Point, half: number, height: number, rise: number): Solid[] {
  return [
    walls(rectangle(around(centre, half)), height, LANCETS),
    spire(rectangle(around(centre, half + EAVES)), centre, height, rise),
    finial(centre, height + rise),
  ];
}

export function roundTower(centre: Point, radius: number, height: number, rise: number): Solid[] {
  return [
    walls(ring(centre, radius), height, SLITS),
    spire(ring(centre, radius + EAVES), centre, height, rise),
    finial(centre, height + rise),
  ];
}

export function chimney(centre: Point, top = 0.9): Solid[] {
  return [block(around(centre, 0.07), 0.4, top), block(around(centre, 0.04), top, top + 0.005, 'opening')];
}

export function dormer(bounds: Bounds, ridge: Axis): Solid[] {
  return house(bounds, ridge, { height: 0.6, rise: 0.12 }).slice(0, 2);
}

const merlon = (centre: Point, base: number, half: number) => block(around(centre, half), base, base + 0.11);

/** Merlons along a line, with one at each end. */
export function battlement(from: Point, to: Point, base: number, half = 0.055): Solid[] {
  const gaps = Math.max(1, Math.round(Math.hypot(to[0] - from[0], to[1] - from[1]) / (half * 3.8)));
  return Array.from({ length: gaps + 1 }, (_, index) => {
    const [x, y] = mix([...from, 0], [...to, 0], index / gaps);
    return merlon([x, y], base, half);
  });
}

export function keep(bounds: Bounds, height: number): Solid[] {
  const parapet = cyclicPairs(rectangle(grown(bounds, -0.055)));
  return [
    walls(rectangle(bounds), height, SLITS, 'roof'),
    ...parapet.flatMap(([from, to]) => battlement(from, to, height).slice(1)),
  ];
}

export function roundKeep(centre: Point, radius: number, height: number): Solid[] {
  const inner = cyclicPairs(ring(centre, radius - 0.11));
  const merlons = cyclicPairs(ring(centre, radius)).flatMap((outer, side) =>
    side % 2 ? [] : [prism([...outer, ...(inner[side] as Point[]).toReversed()], height, height + 0.12, 'wall')],
  );
  return [walls(ring(centre, radius), height, SLITS, 'roof'), ...merlons];
}
