import { centreOf, distance, minus, plus, ring, scaled, unit, type Face, type Vector } from '../art/solids';

/** A dormer's gable is lower than this. */
const LOWEST_GABLE = 0.2;

/** Gives a gable a round window, and leaves any other face alone. The flat board sees too little of one to need it. */
export function withGableWindow(face: Face): Face {
  const [left, right, peak, samePeak] = face.corners as [Vector, Vector, Vector, Vector];
  const rise = peak[2] - left[2];
  if (face.material !== 'wall' || rise < LOWEST_GABLE || distance(peak, samePeak) > 1e-6) return face;
  const centre = centreOf([left, right, peak]);
  const along = unit(minus(right, left));
  const outline = ring([0, 0], rise * 0.2, 12).map(([x, z]) => plus(centre, plus(scaled(along, x), [0, 0, z])));
  return { ...face, openings: [outline] };
}
