/** Convex polygons in the plane, and the clipping that hidden-surface removal needs. */

export type Point = readonly [x: number, y: number];
export type Polygon = readonly Point[];
export type Segment = readonly [Point, Point];
/** The points where ax + by + c is positive. */
export type HalfPlane = readonly [a: number, b: number, c: number];
export type Bounds = readonly [left: number, top: number, right: number, bottom: number];

const SLIVER_AREA = 1e-6;

/** Each item with the one after it, the last with the first. */
export function cyclicPairs<T>(items: readonly T[]): [T, T][] {
  return items.map((item, index) => [item, items[(index + 1) % items.length] as T]);
}

const heightOver = (side: HalfPlane, point: Point) => side[0] * point[0] + side[1] * point[1] + side[2];
const between = (p: Point, q: Point, t: number): Point => [p[0] + (q[0] - p[0]) * t, p[1] + (q[1] - p[1]) * t];
const turn = (o: Point, p: Point, q: Point) => (p[0] - o[0]) * (q[1] - o[1]) - (p[1] - o[1]) * (q[0] - o[0]);

export function signedArea(polygon: Polygon): number {
  let twice = 0;
  for (let i = 2; i < polygon.length; i++)
    twice += turn(polygon[0] as Point, polygon[i - 1] as Point, polygon[i] as Point);
  return twice / 2;
}

export const hasArea = (polygon: Polygon) => polygon.length > 2 && Math.abs(signedArea(polygon)) > SLIVER_AREA;

export function boundsOf(polygon: Polygon): Bounds {
  const xs = polygon.map(([x]) => x);
  const ys = polygon.map(([, y]) => y);
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

export const boundsOverlap = (a: Bounds, b: Bounds) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/** The corners run the same way for every input, so overlapping hulls in one path fill as their union. */
export function convexHull(points: Polygon): Polygon {
  const sorted = points.toSorted((p, q) => p[0] - q[0] || p[1] - q[1]);
  const chain = (ordered: Polygon) => {
    const kept: Point[] = [];
    for (const point of ordered) {
      while (kept.length > 1 && turn(kept.at(-2) as Point, kept.at(-1) as Point, point) <= 1e-12) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  return [...chain(sorted), ...chain(sorted.toReversed())];
}

/** The half-planes whose intersection is the hull. */
export function sidesOf(hull: Polygon): HalfPlane[] {
  return cyclicPairs(hull).map(([p, q]) => [p[1] - q[1], q[0] - p[0], p[0] * q[1] - q[0] * p[1]]);
}

function clip(polygon: Polygon, side: HalfPlane): Polygon {
  const kept: Point[] = [];
  for (let i = 0; i < polygon.length; i++) {
    const p = polygon[i] as Point;
    const q = polygon[(i + 1) % polygon.length] as Point;
    const from = heightOver(side, p);
    const to = heightOver(side, q);
    if (from >= 0) kept.push(p);
    if (from * to < 0) kept.push(between(p, q, from / (from - to)));
  }
  return kept;
}

export function intersect(polygon: Polygon, region: readonly HalfPlane[]): Polygon {
  const apart = region.some((side) => polygon.every((point) => heightOver(side, point) <= 0));
  return apart ? [] : region.reduce(clip, polygon);
}

/** What is left of the polygon outside the region, in convex parts. */
export function subtract(polygon: Polygon, region: readonly HalfPlane[]): Polygon[] {
  if (!hasArea(intersect(polygon, region))) return [polygon];
  const parts: Polygon[] = [];
  let rest = polygon;
  for (const side of region) {
    parts.push(clip(rest, [-side[0], -side[1], -side[2]]));
    rest = clip(rest, side);
  }
  return parts.filter(hasArea);
}

export function subtractFromSegment(segment: Segment, region: readonly HalfPlane[]): Segment[] {
  const p = segment[0];
  const q = segment[1];
  let enters = 0;
  let leaves = 1;
  for (const side of region) {
    const from = heightOver(side, p);
    const to = heightOver(side, q);
    if (from < 0 && to < 0) return [segment];
    if (from < 0) enters = Math.max(enters, from / (from - to));
    if (to < 0) leaves = Math.min(leaves, from / (from - to));
  }
  if (enters >= leaves) return [segment];
  const parts: Segment[] = [];
  if (enters > 1e-3) parts.push([p, between(p, q, enters)]);
  if (leaves < 1 - 1e-3) parts.push([between(p, q, leaves), q]);
  return parts;
}
