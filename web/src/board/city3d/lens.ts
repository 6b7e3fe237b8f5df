/** A camera for one viewpoint and one frame. It maps the board to the frame's pixels, and back. */
import { MathUtils, Matrix4, PerspectiveCamera, Raycaster, Vector2, Vector3, Vector4, type Object3D } from 'three';
import { boundsOf, type Point } from '../art/polygons';
import type { Vector } from '../art/solids';
import { BOARD_SIZE, type Cell } from '../../lib/cells';
import { toWorld } from './space';
import { TOWN_HULL } from './town';
import type { Viewpoint } from './viewpoint';

export interface Frame {
  width: number;
  height: number;
  /** Pixels at the bottom that the whole city keeps clear of. */
  footer: number;
}

/** In squares. From here the far row is nearly as easy to point at as the near one. */
const DISTANCE = 30;
const DEPTH = 12;
/** Room for the shadow on the table. */
const MARGIN = 1.03;
/** How far inside a building a point on its surface is taken, so that it lies on one of its squares. */
const SKIN = 0.01;

export class Lens {
  readonly camera = new PerspectiveCamera();
  /** Pixels to a square, in the middle of the board. */
  readonly scale: number;

  constructor(
    readonly viewpoint: Viewpoint,
    readonly frame: Frame,
  ) {
    const { camera } = this;
    const { turn, tilt, zoom, slideX, slideY } = viewpoint;
    const { width, height, footer } = frame;
    const middle = toWorld([BOARD_SIZE / 2, BOARD_SIZE / 2, 0]);
    camera.position.setFromSphericalCoords(DISTANCE, MathUtils.degToRad(90 - tilt), MathUtils.degToRad(turn));
    camera.position.add(middle);
    camera.lookAt(middle);
    camera.updateMatrixWorld();

    const near = DISTANCE - DEPTH;
    const [left, bottom, right, top] = boundsOf(
      TOWN_HULL.map((corner): Point => {
        const { x, y, z } = toWorld(corner).applyMatrix4(camera.matrixWorldInverse);
        return [(x * near) / -z, (y * near) / -z];
      }),
    );
    const wholePixel = MARGIN * Math.max((right - left) / width, (top - bottom) / Math.max(1, height - footer));
    const halfWidth = (wholePixel * width) / zoom / 2;
    const halfHeight = (wholePixel * height) / zoom / 2;
    const x = (left + right) / 2 - slideX * halfWidth;
    const y = (bottom + top - wholePixel * footer) / 2 + slideY * halfHeight;
    const far = DISTANCE + DEPTH;
    camera.projectionMatrix.makePerspective(x - halfWidth, x + halfWidth, y + halfHeight, y - halfHeight, near, far);
    camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
    this.scale = (zoom * near) / DISTANCE / wholePixel;
  }

  pixelOf(point: Vector): Cell {
    const { x, y } = toWorld(point).project(this.camera);
    return { x: ((1 + x) * this.frame.width) / 2, y: ((1 - y) * this.frame.height) / 2 };
  }

  /** The place on the board that is seen at a pixel: on the first of the obstacles in the way, or else the ground. */
  placeAt({ x, y }: Cell, obstacles: Object3D[] = []): Cell {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / this.frame.width - 1, 1 - (2 * y) / this.frame.height), this.camera);
    const { origin, direction } = caster.ray;
    const [hit] = caster.intersectObjects(obstacles, false);
    // A ray above the horizon counts as meeting the ground a long way off.
    const reach = hit ? hit.distance + SKIN : origin.y / Math.max(-direction.y, 1e-3);
    const place = caster.ray.at(reach, new Vector3());
    return { x: place.x, y: place.z };
  }

  /** The CSS transform that lays an element level at a height, with its origin on the grid's top left corner. */
  levelTransform(height: number, pixelsToSquare: number): string {
    const toClip = new Matrix4().multiplyMatrices(this.camera.projectionMatrix, this.camera.matrixWorldInverse);
    const column = (vector: Vector4) => {
      const { x, y, w } = vector.applyMatrix4(toClip).divideScalar(DISTANCE);
      return [((w + x) * this.frame.width) / 2, ((w - y) * this.frame.height) / 2, 0, w];
    };
    const east = column(new Vector4(1 / pixelsToSquare, 0, 0, 0));
    const south = column(new Vector4(0, 0, 1 / pixelsToSquare, 0));
    const origin = column(new Vector4(0, height, 0, 1));
    return `matrix3d(${[...east, ...south, 0, 0, 1, 0, ...origin].join()})`;
  }
}
