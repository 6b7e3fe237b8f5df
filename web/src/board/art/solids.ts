/** Convex solids in board units: x runs east, y south and z up, and a square is 1 by 1. */
import { cyclicPairs, type Bounds, type Point, type Polygon } from './polygons';

export type Vector = readonly [x: number, y: number, z: number];
export type Line = readonly [Vector, Vector];
export type Material = 'roof' | 'wall' | 'floor' | 'accent' | 'opening' | 'water';

export interface Face {
  corners: Vector[];
  material: Material;
  /** Part of a curved surface, so its upright edges are not drawn. */
  curved?: boolean;
  /** Tile courses and mortar, lying in the face. */
  joints?: Line[];
  /** Windows and doors, lying in the face. */
  openings?: Vector[][];
}

export type Solid = Face[];

export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scaled = (a: Vector, by: number): Vector => [a[0] * by, a[1] * by, a[2] * by];
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const distance = (a: Vector, b: Vector) => Math.hypot(...minus(a, b));
export const unit = (a: Vector) => scaled(a, 1 / Math.hypot(...a));
export const mix = (a: Vector, b: Vector, t: number): Vector => minus(a, scaled(minus(a, b), t));

export const cornersOf = (solid: Solid) => solid.flatMap((face) => face.corners);

export function centreOf(points: Vector[]): Vector {
  return points.reduce((mean, point, index) => mix(mean, point, 1 / (index + 1)));
}

export function outwardNormal({ corners }: Face, inside: Vector): Vector {
  let [x, y, z] = [0, 0, 0];
  for (const [a, b] of cyclicPairs(corners)) {
    x += (a[1] - b[1]) * (a[2] + b[2]);
    y += (a[2] - b[2]) * (a[0] + b[0]);
    z += (a[0] - b[0]) * (a[1] + b[1]);
  }
  const normal = unit([x, y, z]);
  return dot(normal, minus(centreOf(corners), inside)) < 0 ? scaled(normal, -1) : normal;
}

export const rectangle = ([left, top, right, bottom]: Bounds): Polygon => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

export const grown = ([left, top, right, bottom]: Bounds, x: number, y = x): Bounds => [
  left - x,
  top - y,
  right + x,
  bottom + y,
];

export const around = ([x, y]: Point, half: number): Bounds => grown([x, y, x, y], half);

export function ring([x, y]: Point, radius: number, sides = 16): Polygon {
  return Array.from({ length: sides }, (_, side) => {
    const angle = ((side + 0.5) / sides) * 2 * Math.PI;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

export const atHeight = (outline: Polygon, z: number): Vector[] => outline.map(([x, y]) => [x, y, z]);

/** The sides that join two outlines corner to corner. Each runs bottom left, bottom right, top right, top left. */
export function loft(lower: Vector[], upper: Vector[], material: Material): Face[] {
  const tops = cyclicPairs(upper);
  return cyclicPairs(lower).map(([a, b], index) => {
    const [d, c] = tops[index] as [Vector, Vector];
    return { corners: [a, b, c, d], material, curved: lower.length > 8 };
  });
}

export function prism(outline: Polygon, bottom: number, top: number, sides: Material, lid = sides): Solid {
  const upper = atHeight(outline, top);
  return [...loft(atHeight(outline, bottom), upper, sides), { corners: upper, material: lid }];
}

export type Symmetry = (point: Vector) => Vector;

/** The four quarter turns about the origin. */
export const TURNS: Symmetry[] = [
  ([x, y, z]) => [x, y, z],
  ([x, y, z]) => [-y, x, z],
  ([x, y, z]) => [-x, -y, z],
  ([x, y, z]) => [y, -x, z],
];

export function moveSolid(solid: Solid, move: (point: Vector) => Vector): Solid {
  return solid.map((face) => ({
    ...face,
    corners: face.corners.map(move),
    joints: face.joints?.map(([a, b]) => [move(a), move(b)]),
    openings: face.openings?.map((opening) => opening.map(move)),
  }));
}
