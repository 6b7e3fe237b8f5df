import { covers, type Cell } from '../../lib/cells';
import { cyclicPairs, type Polygon } from './polygons';
import { SQUARE } from './render';

/** One side of a cell, walked clockwise round the region: it starts at the corner (x, y). */
interface Step extends Cell {
  dx: number;
  dy: number;
}

function boundarySteps(cells: readonly Cell[]): Step[] {
  return cells.flatMap(({ x, y }) =>
    [
      { x, y, dx: 1, dy: 0 },
      { x: x + 1, y, dx: 0, dy: 1 },
      { x: x + 1, y: y + 1, dx: -1, dy: 0 },
      { x, y: y + 1, dx: 0, dy: -1 },
    ].filter(({ dx, dy }) => !covers(cells, { x: x + dy, y: y - dx })),
  );
}

function stepAfter({ x, y, dx, dy }: Step, steps: Step[]): Step | undefined {
  const onward = steps.filter((next) => next.x === x + dx && next.y === y + dy);
  // Where two cells meet only at a corner, turning right keeps their outlines apart.
  return onward.find((next) => next.dx === -dy && next.dy === dx) ?? onward[0];
}

function loopsOf(steps: Step[]): Step[][] {
  const unused = new Set(steps);
  const loops: Step[][] = [];
  for (const first of unused) {
    const loop: Step[] = [];
    let step: Step | undefined = first;
    while (step && unused.delete(step)) {
      loop.push(step);
      step = stepAfter(step, steps);
    }
    loops.push(loop);
  }
  return loops;
}

/** Where the outline turns, `inset` inside the cells' edge, with the steps that arrive and leave. */
function cornersRound(cells: readonly Cell[], inset: number) {
  return loopsOf(boundarySteps(cells)).map((loop) =>
    cyclicPairs(loop)
      .filter(([before, after]) => before.dx !== after.dx)
      .map(([before, after]) => ({
        x: after.x * SQUARE - (before.dy + after.dy) * inset,
        y: after.y * SQUARE + (before.dx + after.dx) * inset,
        before,
        after,
      })),
  );
}

/** The polygons round the cells, in squares, with their corners cut off by `chamfer`. */
export function outlinePolygons(cells: readonly Cell[], inset: number, chamfer: number): Polygon[] {
  return cornersRound(cells, inset * SQUARE).map((corners) =>
    corners.flatMap(({ x, y, before, after }): Polygon => [
      [x / SQUARE - before.dx * chamfer, y / SQUARE - before.dy * chamfer],
      [x / SQUARE + after.dx * chamfer, y / SQUARE + after.dy * chamfer],
    ]),
  );
}

/** An SVG path round the cells, drawn `inset` inside their edge, with rounded corners. */
export function outlinePath(cells: readonly Cell[], inset: number, radius = 7): string {
  return cornersRound(cells, inset)
    .map((corners) =>
      corners.map(({ x, y, before, after }, index) => {
        const start = `${index ? 'L' : 'M'}${x - before.dx * radius},${y - before.dy * radius}`;
        return `${start}Q${x},${y} ${x + after.dx * radius},${y + after.dy * radius}`;
      }),
    )
    .map((curves) => `${curves.join('')}Z`)
    .join('');
}
