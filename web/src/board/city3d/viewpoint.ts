/** Where the player looks from, and how each gesture changes that. */
import { clamp, type Cell } from '../../lib/cells';

export interface Viewpoint {
  /** Degrees that the board is turned, clockwise. At 0 the first row is nearest. */
  turn: number;
  /** Degrees above the table. */
  tilt: number;
  /** At 1 the whole city is in sight. */
  zoom: number;
  /** How far the enlarged picture has slid, in half-widths and half-heights of the frame. */
  slideX: number;
  slideY: number;
}

/** Any lower, and a house would hide the whole of the two squares behind it. */
const LOWEST_TILT = 24;
const HIGHEST_TILT = 88;
const MAX_ZOOM = 3;
const TURN_STEP = 45;
const TILT_STEPS = [34, 59, HIGHEST_TILT] as const;

export const HOME: Viewpoint = { turn: 0, tilt: TILT_STEPS[1], zoom: 1, slideX: 0, slideY: 0 };

/** The way on the board that leads towards the viewer. */
export function nearSide({ turn }: Viewpoint): Cell {
  const angle = (turn * Math.PI) / 180;
  return { x: Math.sin(angle), y: Math.cos(angle) };
}

export const orbited = (from: Viewpoint, turn: number, tilt: number): Viewpoint => ({
  ...from,
  turn: from.turn + turn,
  tilt: clamp(from.tilt + tilt, LOWEST_TILT, HIGHEST_TILT),
});

/** Keeps still whatever is at (x, y), each from -1 to 1 across the frame. */
export function zoomed(from: Viewpoint, factor: number, x: number, y: number): Viewpoint {
  const zoom = clamp(from.zoom * factor, 1, MAX_ZOOM);
  const slide = (before: number, still: number) =>
    clamp(still + ((before - still) * zoom) / from.zoom, 1 - zoom, zoom - 1);
  return { ...from, zoom, slideX: slide(from.slideX, x), slideY: slide(from.slideY, y) };
}

/** On to the next eighth of a circle, so that the buttons can always bring the board square again. */
export function turnedOneStep(from: Viewpoint, direction: 1 | -1): Viewpoint {
  return { ...from, turn: (Math.floor((from.turn * direction) / TURN_STEP) + 1) * TURN_STEP * direction };
}

export function tiltedOneStep(from: Viewpoint): Viewpoint {
  return { ...from, tilt: TILT_STEPS.find((tilt) => tilt > from.tilt) ?? TILT_STEPS[0] };
}

/** Home by the shorter way round. */
export const homeFrom = ({ turn }: Viewpoint): Viewpoint => ({ ...HOME, turn: Math.round(turn / 360) * 360 });
