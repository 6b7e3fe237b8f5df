/** What the core may find wrong with rules, positions, moves, matches and the book. */
import { capitalised } from '../../lib/words';
import { pieceName, type Kind } from '../names';
import type { Wordings } from './wording';

const withArticle = (kind: Kind) => `${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${kind}`;

export interface RuleCodes {
  'not-an-option': 'text';
  'bad-rounds': 'max' | 'text';
  'bad-handicap': 'option' | 'max' | 'text';
  'head-start-misplaced': never;
  'unknown-option': 'text' | 'names';
  'unknown-value': 'option' | 'text' | 'names';
  'unplayable-rules': 'option' | 'value' | 'add_option' | 'add_value';
  'rules-too-long': 'max';
  'unknown-preset': 'text' | 'names';
  'nothing-to-spare': 'square';
  'spared-undeclared': 'square';
  'cathedral-lost': never;
  'piece-off-board': 'kind';
  'pieces-overlap': 'square';
  'cathedral-owned': 'square';
  'piece-unowned': 'kind' | 'square';
  'second-cathedral': 'square';
  'cathedral-forbidden': 'square';
  'piece-mirrored': 'kind' | 'square' | 'colour';
  'piece-too-many': 'kind' | 'square' | 'colour';
  'territory-taken': 'colour' | 'square';
  'territory-leaks': 'colour' | 'square';
  'territory-untouched': 'colour' | 'square';
  'territory-on-edge': 'colour' | 'square';
  'out-forbidden': 'colour';
  'out-too-early': 'colour';
  'cathedral-overdue': 'colour' | 'opponent';
  'round-not-over': 'colour';
  'mover-blocked': 'colour';
  'round-over': never;
  'off-board': never;
  'no-such-shape': never;
  'cathedral-due': 'colour';
  'cathedral-not-due': never;
  'mirror-image': 'colour' | 'kind';
  'not-in-supply': 'kind' | 'colour';
  occupied: 'square' | 'owner' | 'kind';
  'opponents-territory': 'square' | 'colour';
  'captures-are-automatic': never;
  'not-capturable': 'square';
  'not-a-piece': 'text';
  'unknown-shape': 'text';
  'cathedral-unwanted': never;
  'cathedral-off-centre': 'squares';
  'cathedral-early': never;
  'cathedral-missing': never;
  'cathedral-not-capturable': never;
  'stands-captured': 'colour' | 'owner' | 'kind' | 'square';
  'wrong-mover': 'colour';
  'no-such-turn': 'kind' | 'turn' | 'count';
  'which-turn': 'names';
  'mixed-spacing': never;
  'squares-missing': 'kind';
  'wrong-piece': 'kind' | 'other_kind';
  'several-moves': never;
  'out-of-turn': 'opponent' | 'colour';
  'ambiguous-piece': 'text' | 'kind' | 'other_kind';
  'square-twice': 'square';
  'not-a-colour': 'text';
  'square-missing': never;
  'not-a-square': 'text';
  'square-off-board': 'text';
  'move-too-long': 'max';
  'pass-written': never;
  'row-length': 'row' | 'count';
  'wrong-shape': 'kind' | 'square';
  'unknown-letter': 'text' | 'square';
  'row-count': 'count';
  'unknown-note': 'text';
  'position-too-long': 'max';
  'position-too-new': 'text';
  'position-unversioned': never;
  'position-incomplete': never;
  'bad-position': 'cause';
  'round-after-end': 'round';
  'round-after-unfinished': 'round';
  'in-round': 'round' | 'move' | 'text' | 'cause';
  'match-over': never;
  'book-damaged': 'byte';
  'not-a-book': never;
  'book-too-new': never;
  'book-checksum': never;
  'no-such-level': 'min' | 'max' | 'level';
  other: 'message';
  'no-such-round': never;
  unexpected: 'detail';
}

export const RULE_WORDS: Wordings<RuleCodes> = {
  'not-an-option': ({ text }) => `expected option=value in the rules, not '${text}'; a preset must come first`,
  'bad-handicap': ({ option, max, text }) =>
    `${option} must be dark:N or light:N, with N from 1 to ${max}, not '${text}'`,
  'head-start-misplaced': () => "under these rules the player to move can't be in the middle of a head start here",
  'bad-rounds': ({ max, text }) => `rounds must be from 1 to ${max}, not '${text}'`,
  'unknown-option': ({ text, names }) => `unknown rule option '${text}'; the options are ${names}`,
  'unknown-value': ({ option, text, names }) => `${option} can't be '${text}'; its values are ${names}`,
  'unplayable-rules': ({ option, value, add_option, add_value }) =>
    `${option}=${value} can hand the first mover the whole city at once; add ${add_option}=${add_value}`,
  'rules-too-long': ({ max }) => `the rules are longer than ${max} characters`,
  'unknown-preset': ({ text, names }) => `unknown rule preset '${text}'; the presets are ${names}`,
  'nothing-to-spare': ({ square }) => `no piece stands on ${square} to be spared`,
  'spared-undeclared': ({ square }) => `the piece on ${square} is spared, which needs captures=declared`,
  'cathedral-lost': () => "the cathedral is missing, and under these rules it can't have been captured",
  'piece-off-board': ({ kind }) => `a ${kind} is off the board`,
  'pieces-overlap': ({ square }) => `two pieces stand on ${square}`,
  'cathedral-owned': ({ square }) => `the cathedral on ${square} can't have an owner`,
  'piece-unowned': ({ kind, square }) => `the ${kind} on ${square} has no owner`,
  'second-cathedral': ({ square }) => `the cathedral on ${square} is a second one`,
  'cathedral-forbidden': ({ square }) => `the cathedral on ${square} can't be there under cathedral-start=none`,
  'piece-mirrored': ({ kind, square, colour }) => `the ${kind} on ${square} is the mirror image of ${colour}'s`,
  'piece-too-many': ({ kind, square, colour }) => `the ${kind} on ${square} is one more than ${colour} has`,
  'territory-taken': ({ colour, square }) => `${colour}'s territory on ${square} is not vacant, or is claimed twice`,
  'territory-leaks': ({ colour, square }) => `${colour}'s territory is not enclosed: it leaks through ${square}`,
  'territory-untouched': ({ colour, square }) => `${colour}'s territory on ${square} touches no building`,
  'territory-on-edge': ({ colour, square }) =>
    `${colour}'s territory reaches the edge on ${square}, which city-wall=open forbids`,
  'out-forbidden': ({ colour }) => `${colour} is out of the round, which needs blocked=out`,
  'out-too-early': ({ colour }) => `${colour} can't be out before the cathedral is placed`,
  'cathedral-overdue': ({ colour, opponent }) =>
    `${colour} places the cathedral and builds straight after ${opponent}'s first building`,
  'round-not-over': ({ colour }) => `the round is not over: ${colour} can still build`,
  'mover-blocked': ({ colour }) => `${colour} is to move, but has no move`,
  'round-over': () => 'the round is over',
  'off-board': () => 'part of the piece is off the board',
  'no-such-shape': () => 'no piece has that shape',
  'cathedral-due': ({ colour }) => `${capitalised(colour)} must place the cathedral first`,
  'cathedral-not-due': () => "that is the cathedral's shape, and the cathedral is not to be placed now",
  'mirror-image': ({ colour, kind }) =>
    `that is the mirror image of ${capitalised(colour)}'s ${kind}, and pieces are never flipped`,
  'not-in-supply': ({ kind, colour }) => `no ${kind} is left in ${capitalised(colour)}'s supply`,
  occupied: ({ square, owner, kind }) => `${square} is occupied by ${pieceName({ owner, kind })}`,
  'opponents-territory': ({ square, colour }) => `${square} is ${capitalised(colour)}'s territory`,
  'captures-are-automatic': () => 'a piece can be left standing only under captures=declared',
  'not-capturable': ({ square }) => `this move captures no piece on ${square}`,
  'not-a-piece': ({ text }) => `'${text}' is not a piece: write one as dark:a9,b9,b10`,
  'unknown-shape': ({ text }) => `no piece has the shape of '${text}'`,
  'cathedral-unwanted': () => 'These rules have no cathedral',
  'cathedral-off-centre': ({ squares }) => `Under these rules the cathedral stands on ${squares}`,
  'cathedral-early': () => 'Under these rules the cathedral is placed after the first building',
  'cathedral-missing': () => 'The cathedral is missing, and nobody can have captured it yet',
  'cathedral-not-capturable': () => "The cathedral is missing, and under these rules it can't be captured",
  'stands-captured': ({ colour, owner, kind, square }) =>
    `${capitalised(colour)} has captured ${pieceName({ owner, kind })} at ${square}: it is the only foreign piece in its area`,
  'wrong-mover': ({ colour }) =>
    `${capitalised(colour)} has no building on the board, so it must be ${capitalised(colour)}'s turn`,
  'no-such-turn': ({ kind, turn, count }) =>
    `the ${kind} has no turn '${turn}'; it has ${count > 1 ? '1 to' : 'only'} ${count}`,
  'which-turn': ({ names }) => `say which turn: \`${names.replaceAll(', ', '` or `')}\``,
  'mixed-spacing': () => "a space can't both join squares and part moves; put a semicolon between two moves",
  'squares-missing': ({ kind }) => `write the piece's squares, or its turn and one square, such as \`${kind} 1 e5\``,
  'wrong-piece': ({ kind, other_kind }) =>
    `it names ${withArticle(kind)}, and its squares are ${withArticle(other_kind)}`,
  'several-moves': () => 'write one move at a time',
  'out-of-turn': ({ opponent, colour }) => `it is ${capitalised(opponent)}'s turn, not ${capitalised(colour)}'s`,
  'ambiguous-piece': ({ text, kind, other_kind }) => `'${text}' could be the ${kind} or the ${other_kind}`,
  'square-twice': ({ square }) => `${square} is named twice`,
  'not-a-colour': ({ text }) => `'${text}' is not a colour: use dark or light`,
  'square-missing': () => 'a square is missing: squares run from a1 to j10 and are joined by commas',
  'not-a-square': ({ text }) => `'${text}' is not a square: squares run from a1 to j10 and are joined by commas`,
  'square-off-board': ({ text }) => `'${text}' is off the board, which runs from a1 to j10`,
  'move-too-long': ({ max }) => `a move has at most ${max} characters`,
  'pass-written': () => 'nobody may pass by choice, and a skipped turn is not written',
  'row-length': ({ row, count }) => `row ${row} has ${count} squares, not 10`,
  'wrong-shape': ({ kind, square }) => `the ${kind} at ${square} has the wrong shape`,
  'unknown-letter': ({ text, square }) => `unknown letter '${text}' on ${square}`,
  'row-count': ({ count }) => `the board has ${count} rows, not 10`,
  'unknown-note': ({ text }) =>
    `unknown note '${text}'; the notes are built-COLOUR, head-start, out-COLOUR and spared-SQUARE`,
  'position-too-long': ({ max }) => `it is longer than ${max} characters`,
  'position-too-new': ({ text }) => `its version, '${text}', is newer than this program reads`,
  'position-unversioned': () => "it must start with 'v1.'",
  'position-incomplete': () => 'it needs a board and the player to move, as in v1.BOARD.dark',
  'bad-position': ({ cause }) => `bad position: ${cause}`,
  'round-after-end': ({ round }) => `round ${round} follows the end of the match`,
  'round-after-unfinished': ({ round }) => `round ${round} follows an unfinished one`,
  'in-round': ({ round, move, text, cause }) => `round ${round}, move ${move}, '${text}': ${cause}`,
  'match-over': () => 'the match is over',
  'book-damaged': ({ byte }) => `the book is damaged near byte ${byte}`,
  'not-a-book': () => 'this is not an opening book',
  'book-too-new': () => 'the book is not of version 1: a newer program made it',
  'book-checksum': () => 'the book is damaged: its checksum is wrong',
  'no-such-level': ({ min, max, level }) => `the level must be from ${min} to ${max}, not ${level}`,
  other: ({ message }) => message,
  'no-such-round': () => 'the record has no such round',
  unexpected: ({ detail }) => detail,
};
