/** Turns the art's solids into triangles, with their windows, their joints and a rounded look to their edges. */
import { BufferGeometry, Float32BufferAttribute, ShapeUtils, Vector2 } from 'three';
import { outlinePolygons } from '../art/outline';
import { cyclicPairs } from '../art/polygons';
import { atHeight, centreOf, cornersOf, cross, distance, dot, loft, minus } from '../art/solids';
import { outwardNormal, plus, scaled, unit, type Face, type Line, type Solid, type Vector } from '../art/solids';
import type { Cell } from '../../lib/cells';
import type { Paint, Palette } from './palette';

export const BASE_HEIGHT = 0.1;
const BASE_INSET = 0.04;
const BASE_CHAMFER = 0.025;
/** Details lie this far proud of their face, so that the depth test can tell them apart. */
const RELIEF = 0.002;
const JOINT_WIDTH = 0.011;
const BEVEL_WIDTH = 0.02;
/** A bevel on a shorter edge would never be seen. */
const SHORTEST_BEVEL = 0.14;
/** The cosine of the widest angle between two faces that still shade as one curve. */
const SMOOTH = 0.75;

/** The normal by which each corner of a polygon is lit. */
type Shading = (corner: Vector) => Vector;

const shaded = (paint: Paint, by: number): Paint => ({ ...paint, colour: paint.colour.clone().multiplyScalar(by) });

export class Carving {
  readonly #positions: number[] = [];
  readonly #normals: number[] = [];
  readonly #colours: number[] = [];
  readonly #finishes: number[] = [];

  addSolids(solids: Solid[], palette: Palette): this {
    for (const solid of solids) {
      const inside = centreOf(cornersOf(solid));
      const faces = solid
        .map((face) => ({ face, normal: outwardNormal(face, inside) }))
        .filter(({ normal }) => normal.every(Number.isFinite));
      for (const { face, normal } of faces) {
        const paint = palette[face.material];
        const normalAt = face.curved ? (corner: Vector) => smoothNormal(corner, normal, faces) : () => normal;
        this.#addPolygon(face.corners, normal, paint, 0, normalAt);
        for (const joint of face.joints ?? []) this.#addJoint(joint, normal, shaded(paint, 0.55));
        for (const opening of face.openings ?? []) this.#addPolygon(opening, normal, palette.opening, 3 * RELIEF);
        if (!face.curved) this.#addBevels(face, normal, shaded(paint, 1.15));
      }
    }
    return this;
  }

  /** The slab that a piece stands on, which shows exactly which squares it covers. */
  addBase(cells: readonly Cell[], paint: Paint): this {
    const outline = (inset: number) => outlinePolygons(cells, inset, 0.04).flat();
    const foot = atHeight(outline(BASE_INSET), 0);
    const shoulder = atHeight(outline(BASE_INSET), BASE_HEIGHT - BASE_CHAMFER);
    const top = atHeight(outline(BASE_INSET + BASE_CHAMFER), BASE_HEIGHT);
    for (const { corners } of [...loft(foot, shoulder, 'wall'), ...loft(shoulder, top, 'wall')]) {
      const [a, b, c] = corners as [Vector, Vector, Vector];
      this.#addPolygon(corners, unit(cross(minus(b, a), minus(c, a))), paint);
    }
    const plan = top.map(([x, y]) => new Vector2(x, y));
    for (const triangle of ShapeUtils.triangulateShape(plan, [])) {
      const corners = triangle.map((index) => top[index] as Vector);
      this.#addPolygon(corners, [0, 0, 1], paint);
    }
    return this;
  }

  finish(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.#positions, 3))
      .setAttribute('normal', new Float32BufferAttribute(this.#normals, 3))
      .setAttribute('color', new Float32BufferAttribute(this.#colours, 3))
      .setAttribute('finish', new Float32BufferAttribute(this.#finishes, 2));
  }

  #addJoint([from, to]: Line, normal: Vector, paint: Paint): void {
    if (distance(from, to) < JOINT_WIDTH) return;
    const aside = scaled(unit(cross(normal, minus(to, from))), JOINT_WIDTH / 2);
    this.#addPolygon([minus(from, aside), minus(to, aside), plus(to, aside), plus(from, aside)], normal, paint, RELIEF);
  }

  /** A strip along each edge that is lit as though it curved away, as sanded wood does. */
  #addBevels({ corners }: Face, normal: Vector, paint: Paint): void {
    const middle = centreOf(corners);
    for (const [from, to] of cyclicPairs(corners)) {
      if (distance(from, to) < SHORTEST_BEVEL || Math.max(from[2], to[2]) === 0) continue;
      const aside = unit(cross(normal, minus(to, from)));
      const room = dot(aside, minus(middle, from));
      const inward = (corner: Vector) =>
        plus(corner, scaled(minus(middle, corner), Math.min(0.5, BEVEL_WIDTH / Math.abs(room))));
      const leaning = unit(minus(normal, scaled(aside, Math.sign(room))));
      const normalAt = (corner: Vector) => (corner === from || corner === to ? leaning : normal);
      this.#addPolygon([from, to, inward(to), inward(from)], normal, paint, 2 * RELIEF, normalAt);
    }
  }

  #addPolygon(corners: Vector[], normal: Vector, paint: Paint, relief = 0, normalAt: Shading = () => normal): void {
    const lift = scaled(normal, relief);
    for (let last = 2; last < corners.length; last++) {
      const [a, b, c] = [corners[0], corners[last - 1], corners[last]] as [Vector, Vector, Vector];
      const winding = dot(cross(minus(b, a), minus(c, a)), normal);
      if (Math.abs(winding) < 1e-9) continue;
      // Swapping y and z mirrors space, so a front face must run clockwise in board units.
      for (const corner of winding > 0 ? [a, c, b] : [a, b, c]) {
        const [x, y, z] = plus(corner, lift);
        const [east, south, up] = normalAt(corner);
        this.#positions.push(x, z, y);
        this.#normals.push(east, up, south);
        this.#colours.push(paint.colour.r, paint.colour.g, paint.colour.b);
        this.#finishes.push(paint.grain, paint.glow);
      }
    }
  }
}

function smoothNormal(corner: Vector, own: Vector, faces: { face: Face; normal: Vector }[]): Vector {
  const meeting = faces.filter(
    ({ face, normal }) => dot(normal, own) > SMOOTH && face.corners.some((other) => distance(other, corner) < 1e-6),
  );
  return unit(meeting.map(({ normal }) => normal).reduce(plus));
}
