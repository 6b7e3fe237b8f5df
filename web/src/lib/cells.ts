/** Plain geometry of the grid. x counts columns from the left and y rows from the top, as the screen does. */

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export const BOARD_SIZE = 10;

const FIRST_COLUMN = 'a'.charCodeAt(0);

export const columnName = (x: number) => String.fromCharCode(FIRST_COLUMN + x);
export const rowName = (y: number) => String(BOARD_SIZE - y);
export const squareName = ({ x, y }: Cell) => columnName(x) + rowName(y);

/** Squares in the notation of a move: by row from the bottom, then by column. */
export function nameSquares(cells: readonly Cell[]): string {
  return cells
    .toSorted((a, b) => b.y - a.y || a.x - b.x)
    .map(squareName)
    .join(',');
}

export const cellOf = (square: string): Cell => ({
  x: square.charCodeAt(0) - FIRST_COLUMN,
  y: BOARD_SIZE - Number(square.slice(1)),
});
export const cellsOf = (squares: string) => squares.split(',').map(cellOf);

const sameCell = (a: Cell, b: Cell) => a.x === b.x && a.y === b.y;
export const covers = (cells: readonly Cell[], cell: Cell) => cells.some((other) => sameCell(other, cell));
export const shifted = (cells: readonly Cell[], dx: number, dy: number): Cell[] =>
  cells.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
export const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

export function extentOf(cells: readonly Cell[]) {
  const xs = cells.map(({ x }) => x);
  const ys = cells.map(({ y }) => y);
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  return { left, top, width: Math.max(...xs) - left + 1, height: Math.max(...ys) - top + 1 };
}

/** Equal for cells that form the same shape lying the same way, wherever they are. */
export function shapeKey(cells: readonly Cell[]): string {
  const { left, top } = extentOf(cells);
  return nameSquares(shifted(cells, -left, -top));
}

/** The cell nearest to the middle of a shape, by which it is held. */
export function pivotOf(cells: readonly Cell[]): Cell {
  const spread = (cell: Cell) => cells.reduce((sum, { x, y }) => sum + (x - cell.x) ** 2 + (y - cell.y) ** 2, 0);
  return cells.reduce((best, cell) => (spread(cell) < spread(best) ? cell : best));
}

/** The shape with its pivot on the target, pushed back inside the board where it would overhang. */
export function laidAt(shape: readonly Cell[], target: Cell): Cell[] {
  const pivot = pivotOf(shape);
  const { left, top, width, height } = extentOf(shape);
  const dx = clamp(target.x - pivot.x, -left, BOARD_SIZE - width - left);
  const dy = clamp(target.y - pivot.y, -top, BOARD_SIZE - height - top);
  return shifted(shape, dx, dy);
}
