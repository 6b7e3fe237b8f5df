/** The twelve kinds of piece. Each is modelled once; `sprites.ts` turns or mirrors it onto the core's shape. */
import type { Kind } from '../../core/names';
import {
  ARCADE,
  LANCETS,
  battlement,
  block,
  chimney,
  dome,
  dormer,
  finial,
  house,
  keep,
  mansard,
  masonry,
  roundKeep,
  roundTower,
  spire,
  squareTower,
  walls,
} from './parts';
import type { Point } from './polygons';
import { around, prism, rectangle, ring, type Solid, type Vector } from './solids';

export interface Model {
  /** The ground plan that the solids were drawn on, north row first. */
  plan: string[];
  solids: () => Solid[];
}

/** A slab that climbs from `from` to `to` along x, for the bridge's ramps and parapets. */
function ramp(from: Point, to: Point, north: number, south: number, lid: 'floor' | 'wall'): Solid {
  const lift = ([x, y, z]: Vector): Vector => [x, y, z * (x === from[0] ? from[1] : to[1])];
  return block([from[0], north, to[0], south], 0, 1, 'wall', lid).map((face) => ({
    ...face,
    corners: face.corners.map(lift),
  }));
}

function bridge(): Solid[] {
  const approach = (foot: number, crown: number) => [
    ramp([foot, 0.04], [crown, 0.4], 0.26, 0.74, 'floor'),
    ramp([foot, 0.14], [crown, 0.5], 0.17, 0.26, 'wall'),
    ramp([foot, 0.14], [crown, 0.5], 0.74, 0.83, 'wall'),
    ...[0.215, 0.785].map((y) => block(around([foot, y], 0.075), 0, 0.28, 'wall', 'accent')),
    ...[1, 2, 3, 4, 5].map((step) => {
      const x = foot + ((crown - foot) * step) / 6;
      return block([x - 0.012, 0.26, x + 0.012, 0.74], 0, 0.055 + 0.06 * step, 'roof');
    }),
  ];
  return [
    block([0.85, 0.07, 2.15, 0.93], 0, 0.01, 'water'),
    ...approach(0.18, 1.05),
    ...approach(2.82, 1.95),
    ...house([1.05, 0.2, 1.95, 0.8], 'x', {
      height: 0.58,
      rise: 0.2,
      hipped: true,
      openings: { spacing: 0.8, width: 0.56, head: 0.12, sill: 0.58 },
    }),
  ];
}

function marketSquare(): Solid[] {
  const stall = (centre: Point) => [
    walls(rectangle(around(centre, 0.21)), 0.36, ARCADE),
    spire(rectangle(around(centre, 0.27)), centre, 0.36, 0.22),
    finial(centre, 0.58),
  ];
  return [
    prism(ring([1, 1], 0.8), 0, 0.01, 'floor'),
    prism(ring([1, 1], 0.42), 0, 0.12, 'wall'),
    prism(ring([1, 1], 0.33), 0, 0.125, 'water'),
    prism(ring([1, 1], 0.05), 0, 0.3, 'wall'),
    prism(ring([1, 1], 0.13), 0.3, 0.34, 'accent'),
    ...rectangle(around([1, 1], 0.63)).flatMap(stall),
  ];
}

function cathedral(): Solid[] {
  const nave = { height: 0.62, rise: 0.36, openings: LANCETS };
  const buttresses = [2.15, 2.5, 2.85].map((y) => block([1.06, y - 0.04, 1.94, y + 0.04], 0, 0.5));
  return [
    walls(ring([1.5, 0.48], 0.34), 0.58, LANCETS),
    spire(ring([1.5, 0.48], 0.385), [1.5, 0.48], 0.58, 0.34),
    ...buttresses,
    ...house([1.18, 0.55, 1.82, 3.82], 'y', nave),
    ...house([0.14, 1.18, 2.86, 1.82], 'x', nave),
    ...[0.17, 2.83].flatMap((x) => [1.17, 1.83].flatMap((y) => squareTower([x, y], 0.06, 0.72, 0.2))),
    ...squareTower([1.26, 3.68], 0.15, 1.1, 0.55),
    ...squareTower([1.74, 3.68], 0.15, 1.1, 0.55),
    walls(rectangle(around([1.5, 1.5], 0.33)), 1.2, LANCETS),
    spire(ring([1.5, 1.5], 0.33, 8), [1.5, 1.5], 1.2, 0.95),
    finial([1.5, 1.5], 2.15),
  ];
}

export const MODELS: Readonly<Record<Kind, Model>> = {
  tavern: {
    plan: ['#'],
    solids: () => [
      ...house([0.16, 0.18, 0.84, 0.84], 'x'),
      ...dormer([0.32, 0.55, 0.5, 0.83], 'y'),
      ...chimney([0.7, 0.5]),
    ],
  },
  stable: {
    plan: ['##'],
    solids: () => [
      ...house([0.14, 0.16, 1.86, 0.84], 'x', { height: 0.4, rise: 0.26, hipped: true, openings: ARCADE }),
      ...squareTower([1, 0.5], 0.08, 0.78, 0.1),
    ],
  },
  inn: {
    plan: ['##', '.#'],
    solids: () => [
      ...house([0.14, 0.18, 1.4, 0.82], 'x', { rise: 0.28 }),
      ...house([1.15, 0.14, 1.85, 1.86], 'y', { height: 0.5 }),
      ...dormer([0.55, 0.19, 0.75, 0.81], 'y'),
      ...chimney([0.28, 0.5]),
      ...chimney([1.5, 1.45], 0.98),
    ],
  },
  bridge: { plan: ['###'], solids: bridge },
  square: { plan: ['##', '##'], solids: marketSquare },
  manor: {
    plan: ['###', '.#.'],
    solids: () => [
      ...house([0.14, 0.15, 2.86, 0.85], 'x', { height: 0.48, hipped: true }),
      ...house([1.16, 0.5, 1.84, 1.86], 'y', { height: 0.48, rise: 0.31 }),
      ...[0.72, 2.28].flatMap((x) => dormer([x - 0.1, 0.16, x + 0.1, 0.84], 'y')),
      ...[1.1, 1.9].flatMap((x) => chimney([x, 0.5], 0.98)),
    ],
  },
  infirmary: {
    plan: ['.#.', '###', '.#.'],
    solids: () => [
      ...house([0.14, 1.16, 2.86, 1.84], 'x', { hipped: true, rise: 0.26 }),
      ...house([1.16, 0.14, 1.84, 2.86], 'y', { hipped: true, rise: 0.26 }),
      walls(ring([1.5, 1.5], 0.46), 0.76),
      dome([1.5, 1.5], 0.42, 0.76),
      finial([1.5, 1.5], 1.2),
    ],
  },
  castle: {
    plan: ['###', '#.#'],
    solids: () => [
      ...keep([0.5, 0.24, 2.5, 0.76], 0.42),
      ...[0.5, 2.5].flatMap((x) => [
        ...keep([x - 0.26, 0.5, x + 0.26, 1.5], 0.42),
        ...keep(around([x, 0.5], 0.38), 0.66),
        ...roundTower([x, 1.54], 0.34, 0.62, 0.5),
      ]),
      ...house([1.26, 0.15, 1.74, 0.85], 'y', { height: 0.62, rise: 0.22, openings: { ...ARCADE, sill: 0.62 } }),
    ],
  },
  tower: {
    plan: ['##.', '.##', '..#'],
    solids: () => [
      masonry([1.24, 0.5, 1.76, 1.5], 0.38),
      masonry([1.5, 1.24, 2.5, 1.76], 0.38),
      ...[1.295, 1.705].flatMap((at) => [
        ...battlement([at, 0.9], [at, 1.1], 0.38),
        ...battlement([1.9, at], [2.1, at], 0.38),
      ]),
      ...house([0.14, 0.2, 1.3, 0.8], 'x', { height: 0.38, rise: 0.24 }),
      ...house([2.2, 1.7, 2.8, 2.86], 'y', { height: 0.38, rise: 0.24 }),
      ...keep(around([1.5, 0.5], 0.35), 0.6),
      ...keep(around([2.5, 1.5], 0.35), 0.6),
      ...roundKeep([1.5, 1.5], 0.45, 1.15),
      spire(ring([1.5, 1.5], 0.25), [1.5, 1.5], 1.15, 0.45),
      finial([1.5, 1.5], 1.6),
    ],
  },
  abbey: {
    plan: ['##.', '.##'],
    solids: () => [
      ...house([0.14, 0.18, 1.4, 0.82], 'x', { height: 0.4, rise: 0.26, openings: ARCADE }),
      ...house([1.2, 0.6, 1.8, 1.5], 'y', { height: 0.4, rise: 0.26, openings: ARCADE }),
      walls(ring([2.52, 1.5], 0.33), 0.48),
      spire(ring([2.52, 1.5], 0.375), [2.52, 1.5], 0.48, 0.3),
      ...house([1.14, 1.16, 2.48, 1.84], 'x', { height: 0.54, rise: 0.34, openings: LANCETS }),
      ...squareTower([1.5, 0.52], 0.32, 0.86, 0.5),
    ],
  },
  academy: {
    plan: ['.##', '##.', '.#.'],
    solids: () => [
      ...mansard([1.15, 0.15, 1.85, 2.85]),
      ...mansard([0.15, 1.15, 1.85, 1.85]),
      ...mansard([1.15, 0.15, 2.5, 0.85]),
      ...[0.6, 1.5].map((x) => block([x - 0.14, 1.41, x + 0.14, 1.59], 0.68, 0.71, 'wall', 'water')),
      block([1.41, 2.15, 1.59, 2.45], 0.68, 0.71, 'wall', 'water'),
      ...chimney([1.5, 0.55], 0.86),
      walls(ring([2.5, 0.52], 0.39), 0.72),
      dome([2.5, 0.52], 0.31, 0.72),
      finial([2.5, 0.52], 1.05),
    ],
  },
  cathedral: { plan: ['.#.', '###', '.#.', '.#.'], solids: cathedral },
};
