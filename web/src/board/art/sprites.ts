/** Fits each model onto the squares that a piece covers, and keeps the drawings. */
import type { Kind } from '../../core/names';
import { extentOf, shapeKey, type Cell } from '../../lib/cells';
import { MODELS } from './models';
import { render, type Sprite } from './render';
import { TURNS, moveSolid, type Solid, type Symmetry, type Vector } from './solids';

/** Light's abbey and academy are the mirror images of Dark's, and share their models. */
const SYMMETRIES = [
  ...TURNS,
  ...TURNS.map(
    (turn): Symmetry =>
      ([x, y, z]) =>
        turn([-x, y, z]),
  ),
];

/** The model of a kind of piece, lying as the cells do, with their top left corner at the origin. */
export function fitModel(kind: Kind, cells: readonly Cell[]): Solid[] {
  const model = MODELS[kind];
  const centres = model.plan.flatMap((row, y) =>
    [...row].flatMap((mark, x): Vector[] => (mark === '#' ? [[x + 0.5, y + 0.5, 0]] : [])),
  );
  for (const symmetry of SYMMETRIES) {
    const plan = centres.map(symmetry).map(([x, y]) => ({ x: x - 0.5, y: y - 0.5 }));
    if (shapeKey(plan) !== shapeKey(cells)) continue;
    const { left, top } = extentOf(plan);
    const move: Symmetry = (point) => {
      const [x, y, z] = symmetry(point);
      return [x - left, y - top, z];
    };
    return model.solids().map((solid) => moveSolid(solid, move));
  }
  throw new Error(`The model of the ${kind} does not fit its squares.`);
}

const sprites = new Map<string, Sprite>();

export function spriteOf(kind: Kind, cells: readonly Cell[]): Sprite {
  const key = `${kind} ${shapeKey(cells)}`;
  const sprite = sprites.get(key) ?? render(fitModel(kind, cells));
  sprites.set(key, sprite);
  return sprite;
}
