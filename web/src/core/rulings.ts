/** The core's rulings in words. It gives codes and facts, and every sentence is made here. */
import { pivotOf, squareName, type Cell } from '../lib/cells';
import { capitalised, counted, listed } from '../lib/words';
import { pieceName } from './names';
import { RULE_WORDS } from './problems/rules';
import type { Answer, Area, Capture, Objection, Piece, Reason } from './types';

export const pieceNames = (pieces: readonly Piece[]) => listed(pieces.map(pieceName));

const located = (pieces: readonly Piece[]) =>
  listed(pieces.map((piece) => `${pieceName(piece)} at ${squareName(pivotOf(piece.cells))}`));

const squareNames = (cells: readonly Cell[]) => listed(cells.map(squareName));

function foreignNames(foreign: readonly Piece[]): string {
  const [first, second] = foreign.map(pieceName);
  if (foreign.length > 2) return `${foreign.length} foreign pieces`;
  return first === second ? `both of ${first}s` : pieceNames(foreign);
}

export function areaInWords({ verdict, colour, cells, size, foreign }: Area): string {
  const player = capitalised(colour);
  const place = squareNames(cells.slice(0, 1));
  const staysOpen = `The area at ${place} stays open:`;
  const claims = `claims ${counted(size, 'square')}`;
  switch (verdict) {
    case 'claimed':
      return `${player} ${claims} at ${place}${foreign.length ? ', round the cathedral' : ': no foreign piece is inside'}.`;
    case 'captured':
      return `${player} captures ${pieceNames(foreign)}, alone inside, and ${claims}.`;
    case 'two-foreign':
      return `${staysOpen} ${foreignNames(foreign)} are inside, and two or more protect each other.`;
    case 'left-standing':
      return `${staysOpen} ${pieceNames(foreign)} was left standing, and stays for the round.`;
    case 'on-edge':
      return `${staysOpen} it reaches the city wall, which encloses nothing under these rules.`;
    case 'largest':
      return `${staysOpen} it is ${player}'s largest, which these rules keep safe.`;
    case 'own-island':
      return `${staysOpen} a building of ${player}'s stands apart inside it.`;
    case 'untouched':
      return `${staysOpen} it touches none of ${player}'s buildings.`;
    case 'first-turn':
      return `The area at ${place} is not claimed yet: a first building claims nothing.`;
  }
}

/** A reason about open ground begins with `not`, which a caller may lead up to. */
export function reasonInWords({ cause, colour, count, cells, pieces }: Reason, not = 'Not'): string {
  const player = capitalised(colour);
  const notTheirs = `${not} ${player}'s:`;
  switch (cause) {
    case 'not-walled-off':
      return `${notTheirs} ${player} has not walled it off from the rest of the city, where ${count} foreign pieces stand.`;
    case 'two-foreign':
      return `${notTheirs} ${located(pieces)} share its area, and two foreign pieces keep an area open.`;
    case 'left-standing':
      return `${notTheirs} the one foreign piece in its area was left standing, and stays for the round.`;
    case 'on-edge':
      return `${notTheirs} its area reaches the city wall, which encloses nothing under these rules.`;
    case 'largest':
      return `${notTheirs} it lies in ${player}'s largest area, which these rules keep safe.`;
    case 'own-island':
      return `${notTheirs} a building of ${player}'s stands apart inside its area.`;
    case 'untouched':
      return `${notTheirs} none of ${player}'s buildings encloses it.`;
    case 'pending':
      return `${not} ${player}'s yet: its area holds ${count === 0 ? 'no' : 'only one'} foreign piece, so ${player}'s next building claims it, unless the other player gets in first.`;
    case 'no-move':
      return `${notTheirs} it is enclosed, but a claim needs another building, and ${player} has no move.`;
    case 'corner':
      return `${notTheirs} it leaks through the corner between ${squareNames(cells)}. Walls must meet side to side.`;
    case 'cathedral-leaks':
      return `${notTheirs} it leaks through the cathedral, which is no wall.`;
    case 'gap':
      return `${notTheirs} it leaks through the gap at ${squareNames(cells)}.`;
    case 'enclosed':
      return `${player}'s buildings closed it in, with at most one foreign piece inside.`;
    case 'enclosed-by-wall':
      return `${player}'s buildings and the city wall closed it in, with at most one foreign piece inside.`;
    case 'captured':
      return `${capitalised(located(pieces))} is the only foreign piece inside ${player}'s walls, so it is captured.`;
    case 'neutral':
      return 'It belongs to nobody.';
    case 'spared':
      return 'It was left standing, and stays for the round.';
    case 'threatened': {
      const building = listed(pieces.map((piece) => `the ${piece.kind} on ${squareNames(piece.cells)}`));
      return `${player} can capture it with ${building}: it would stand alone in ${player}'s area.`;
    }
    case 'safe':
      return 'No one move can capture it.';
    case 'protected-by':
      return `It shares its area with ${located(pieces)}, and the two protect each other.`;
  }
}

function holdingInWords({ square, piece, owner }: Answer): string {
  const name = squareName(square);
  if (piece) return `${name} is part of ${pieceName(piece)}.`;
  if (owner) return `${name} is ${capitalised(owner)}'s territory: only ${capitalised(owner)} may build here.`;
  return `${name} is open ground: either player may build here.`;
}

/** The ruling, and then a sentence for each reason. */
export const answerInWords = (answer: Answer): [string, ...string[]] => [
  holdingInWords(answer),
  ...answer.reasons.map((reason) => reasonInWords(reason)),
];

export const captureInWords = ({ piece, by }: Capture) =>
  `${capitalised(by)} has captured ${located([piece])}: it is the only foreign piece in its area.`;

export function objectionInWords({ flaw, piece, colour, cells }: Objection): string {
  if (flaw === 'stands-captured') return piece ? captureInWords({ piece, by: colour }) : '';
  return `${RULE_WORDS[flaw]({ colour, squares: cells.map(squareName).join(',') })}.`;
}
