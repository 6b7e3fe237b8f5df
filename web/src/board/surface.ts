import type { Cell } from '../lib/cells';

/** How a board, flat or 3D, lies in the window. */
export interface Surface {
  /**
   * Where a point of the window lies, in squares and fractions of a square from the grid's top left corner.
   * A tap can land on the ghost's roof, where a pointer that is moving the ghost must see the ground.
   */
  locate(clientX: number, clientY: number, tapped?: boolean): Cell;
  /** The way on the board that leads down the screen, one square long. */
  downwards(): Cell;
}
