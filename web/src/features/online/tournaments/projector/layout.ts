/** Lays equal tiles out in a space that can't scroll. Those that would be too small to read go on further pages. */

export interface Tile {
  /** Its width, at the least, over its height. */
  ratio: number;
  /** The bounds of its height. */
  least: number;
  most: number;
}

export interface Layout {
  columns: number;
  rows: number;
  /** Of one tile. */
  height: number;
  perPage: number;
  pages: number;
}

/** The columns that make the tiles largest. Of equally good ones, the fewest. */
function bestGrid(count: number, width: number, height: number, { ratio, most }: Tile) {
  const grids = Array.from({ length: count }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    return { columns, rows, height: Math.min(most, height / rows, width / columns / ratio) };
  });
  return grids.reduce((best, grid) => (grid.height > best.height ? grid : best));
}

export function layOut(count: number, width: number, height: number, tile: Tile): Layout {
  const total = Math.max(1, count);
  for (let pages = 1; ; pages++) {
    const perPage = Math.ceil(total / pages);
    const grid = bestGrid(perPage, width, height, tile);
    if (grid.height >= tile.least || perPage === 1) return { ...grid, perPage, pages };
  }
}
