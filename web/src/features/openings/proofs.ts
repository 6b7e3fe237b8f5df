/** What is proven of the openings, and what proving the rest would cost. docs/proofs.py writes the data. */
import type { Colour } from '../../core/types';
import { BOARD_SIZE, cellsOf, nameSquares, type Cell } from '../../lib/cells';

/** In seconds on one core, with the 95% interval. */
export interface Cost {
  seconds: number;
  low: number;
  high: number;
}

/** After these moves, the first builder can force this margin. */
export interface Theorem {
  moves: string;
  margin: number;
}

/** Dark builds first in all of it. */
export interface Proofs {
  theorems: Theorem[];
  whole: Cost;
  cathedrals: (Cost & { move: string })[];
}

const LAST = BOARD_SIZE - 1;

const mapped = (moves: readonly string[], change: (cell: Cell) => Cell) =>
  moves.map((move) => nameSquares(cellsOf(move).map(change)));

/** Light's line is the mirror image of Dark's, and the other way round. */
export const seenFrom = (first: Colour, moves: readonly string[]) =>
  mapped(moves, ({ x, y }) => ({ x: first === 'light' ? LAST - x : x, y }));

/** The line as the data might have it, with the board turned each way. */
function spellingsOf(first: Colour, moves: readonly string[]): string[] {
  let line = seenFrom(first, moves);
  return Array.from({ length: 4 }, () => (line = mapped(line, ({ x, y }) => ({ x: LAST - y, y: x }))).join(' '));
}

export function theoremAt({ theorems }: Proofs, first: Colour, moves: readonly string[]): Theorem | undefined {
  const spellings = spellingsOf(first, moves);
  return theorems.find((theorem) => spellings.includes(theorem.moves));
}

/** Only a line of just the cathedral has one. */
export function costAt({ cathedrals }: Proofs, first: Colour, moves: readonly string[]): Cost | undefined {
  const spellings = spellingsOf(first, moves);
  return cathedrals.find(({ move }) => spellings.includes(move));
}
