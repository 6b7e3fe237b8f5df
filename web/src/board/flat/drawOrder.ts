import { covers } from '../../lib/cells';
import type { Figure } from '../scene';

const standsSouthOf = (front: Figure, back: Figure) =>
  front.cells.some(({ x, y }) => covers(back.cells, { x, y: y - 1 }));

/** Back to front: a roof reaches a little into the square north of it, and must be drawn over what stands there. */
export function inDrawOrder(figures: readonly Figure[]): Figure[] {
  const ordered: Figure[] = [];
  const seen = new Set<Figure>();
  const visit = (figure: Figure) => {
    if (seen.has(figure)) return;
    seen.add(figure);
    figures.filter((other) => standsSouthOf(figure, other)).forEach(visit);
    ordered.push(figure);
  };
  figures.forEach(visit);
  return ordered;
}
