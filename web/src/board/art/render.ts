/**
 * Draws solids as flat SVG paths, seen from above and a little from the south, lit from the north-west.
 * Hidden parts are cut away rather than painted over, so roofs may run into each other and all the faces of
 * one colour share a path.
 */
import {
  boundsOf,
  boundsOverlap,
  convexHull,
  cyclicPairs,
  hasArea,
  intersect,
  sidesOf,
  subtract,
  subtractFromSegment,
} from './polygons';
import type { Bounds, HalfPlane, Point, Polygon, Segment } from './polygons';
import { centreOf, cornersOf, dot, minus, mix, outwardNormal, scaled, unit } from './solids';
import type { Face, Line, Material, Solid, Vector } from './solids';

/** How far up the screen one unit of height appears. */
export const RISE = 0.42;
/** SVG units to a square. */
export const SQUARE = 100;

const TOWARDS_SUN = unit([-0.62, -0.32, 0.72]);
/** Shadows fall shorter than the shading implies, so that they don't bury the next square. */
const SHADOW_RAY = unit([-0.36, -0.24, 1]);
const TONE_STEPS = 20;

export interface Surface {
  material: Material;
  /** From -1 in full shade to 1 in full sun. */
  tone: number;
  path: string;
}

export interface Sprite {
  groundShadow: string;
  silhouette: string;
  surfaces: Surface[];
  openings: string;
  joints: string;
  edges: string;
  ownShadow: string;
}

interface SeenFace {
  face: Face;
  solid: Solid;
  normal: Vector;
  outline: Polygon;
  sides: HalfPlane[];
  bounds: Bounds;
  /** The face's height at a point on screen, as ax + by + c. Higher is nearer. */
  depth: HalfPlane;
}

interface Caster {
  solid: Solid;
  edges: Line[];
  /** Holds the solid and its whole shadow on screen. */
  reach: Bounds;
}

const onScreen = (point: Vector): Point => [point[0], point[1] - RISE * point[2]];
const onGround = (point: Vector) => onScreen(minus(point, scaled(SHADOW_RAY, point[2] / SHADOW_RAY[2])));

const units = (squares: number) => Math.round(squares * SQUARE * 10) / 10;
const coordinates = (points: Polygon) => points.map((point) => `${units(point[0])},${units(point[1])}`).join(' ');
const linePath = (lines: Polygon[]) => lines.map((line) => `M${coordinates(line)}`).join('');
const areaPath = (polygons: Polygon[]) => polygons.map((polygon) => `M${coordinates(polygon)}Z`).join('');

function facesTowardsViewer(solid: Solid): SeenFace[] {
  const inside = centreOf(cornersOf(solid));
  return solid.flatMap((face) => {
    const normal = outwardNormal(face, inside);
    const facing = normal[1] * RISE + normal[2];
    const outline = convexHull(face.corners.map(onScreen));
    if (!(facing > 1e-6) || !hasArea(outline)) return [];
    const depth = scaled([-normal[0], -normal[1], dot(normal, centreOf(face.corners))], 1 / facing);
    return [{ face, solid, normal, outline, sides: sidesOf(outline), bounds: boundsOf(outline), depth }];
  });
}

/** The regions of the screen where another face is in front. Of two faces in one plane, the later wins. */
function coveringRegions(seen: SeenFace, index: number, all: SeenFace[]): HalfPlane[][] {
  const regions: HalfPlane[][] = [];
  all.forEach((other, otherIndex) => {
    if (other.solid === seen.solid || !boundsOverlap(other.bounds, seen.bounds)) return;
    const inFront = minus(other.depth, minus(seen.depth, [0, 0, otherIndex > index ? 1e-4 : -1e-4]));
    const region = [inFront, ...other.sides];
    if (hasArea(intersect(seen.outline, region))) regions.push(region);
  });
  return regions;
}

/** The shadow that a solid throws on the plane of a face. */
function shadowOn({ face, normal }: SeenFace, { edges }: Caster): Polygon {
  const level = dot(normal, centreOf(face.corners)) + 1e-3;
  const towardsSun = dot(normal, SHADOW_RAY);
  const points: Point[] = [];
  for (const edge of edges) {
    const a = edge[0];
    const b = edge[1];
    const from = dot(normal, a) - level;
    const to = dot(normal, b) - level;
    if (from > 0) points.push(onScreen(minus(a, scaled(SHADOW_RAY, from / towardsSun))));
    if (from * to < 0) points.push(onScreen(mix(a, b, from / (from - to))));
  }
  return convexHull(points);
}

function shadowsOn(seen: SeenFace, visible: Polygon[], casters: Caster[]): Polygon[] {
  if (dot(seen.normal, SHADOW_RAY) < 0.1) return [];
  return casters
    .filter((caster) => caster.solid !== seen.solid && boundsOverlap(caster.reach, seen.bounds))
    .map((caster) => shadowOn(seen, caster))
    .filter(hasArea)
    .map(sidesOf)
    .flatMap((shadow) => visible.map((part) => intersect(part, shadow)))
    .filter(hasArea);
}

function toneOf(normal: Vector): number {
  return Math.round((dot(normal, TOWARDS_SUN) - 0.58 * normal[2]) * TONE_STEPS) / TONE_STEPS;
}

export function render(solids: Solid[]): Sprite {
  const faces = solids.flatMap(facesTowardsViewer);
  const casters = solids.map((solid) => ({
    solid,
    edges: solid.flatMap((face) => cyclicPairs(face.corners)),
    reach: boundsOf(cornersOf(solid).flatMap((corner) => [onScreen(corner), onGround(corner)])),
  }));
  const surfaces = new Map<string, Surface>();
  const details = { openings: '', joints: '', edges: '', ownShadow: '' };

  faces.forEach((seen, index) => {
    const { face, normal, outline } = seen;
    const covers = coveringRegions(seen, index, faces);
    const uncovered = <T>(shapes: T[], cut: (shape: T, region: HalfPlane[]) => T[]) =>
      covers.reduce((parts, region) => {
        const rest: T[] = [];
        for (const part of parts) rest.push(...cut(part, region));
        return rest;
      }, shapes);
    const strokes = (lines: Line[]) => {
      const segments = lines.map(([a, b]): Segment => [onScreen(a), onScreen(b)]);
      return linePath(uncovered(segments, subtractFromSegment));
    };

    const visible = uncovered([outline], subtract);
    if (visible.length === 0) return;
    const tone = toneOf(normal);
    const key = `${face.material} ${tone}`;
    surfaces.set(key, { material: face.material, tone, path: (surfaces.get(key)?.path ?? '') + areaPath(visible) });

    const openings = (face.openings ?? []).map((opening) => convexHull(opening.map(onScreen)));
    details.openings += areaPath(uncovered(openings, subtract));
    details.joints += strokes(face.joints ?? []);
    if (!face.curved) details.edges += strokes(cyclicPairs(face.corners));
    details.ownShadow += areaPath(shadowsOn(seen, visible, casters));
  });

  const hulls = (project: (point: Vector) => Point) => solids.map((solid) => convexHull(cornersOf(solid).map(project)));
  return {
    groundShadow: areaPath(hulls(onGround)),
    silhouette: areaPath(hulls(onScreen)),
    surfaces: [...surfaces.values()],
    ...details,
  };
}
