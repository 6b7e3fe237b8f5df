/** What may be wrong with a list, a table, a link or a course file. It loads with the reader of those. */
import { capitalised } from '../../lib/words';
import type { Wordings } from './wording';

export interface ListCodes {
  'course-line': never;
  'about-piece': 'kind' | 'squares' | 'cause';
  'course-cut-off': never;
  'course-numbers': never;
  'course-id': 'max';
  'course-angle': never;
  'course-square': never;
  'course-off-board': never;
  'link-damaged': 'text';
  'link-too-long': 'max';
  'link-part-twice': 'text';
  'link-unversioned': never;
  'link-version': 'text';
  'link-impossible': never;
  'round-not-followed': 'round';
  'link-broken': 'text';
  'move-beside-link': 'text';
  'rules-after-moves': never;
  'position-line-missing': never;
  'square-before-comma': never;
  'remark-unclosed': never;
  'header-too-long': 'max';
  'taken-for-text': 'text';
  'taken-for-title': 'text';
  'piece-without-squares': 'kind';
  'both-colours': never;
  'no-round': never;
  'pass-first': never;
  'stray-number': never;
  'bracket-unopened': never;
  'no-squares-follow': never;
  'commas-join': never;
  'not-turn-of': 'text';
  'turn-of-another': 'expected' | 'text';
  'one-move-or-two': 'text' | 'squares';
  'read-as-two': 'text' | 'squares';
  'cut-off-number': never;
  'cut-off-colour': never;
  'bracket-open': never;
  'one-move-or-several': 'text';
  'begins-round': 'cause';
  'try-rows-from-top': 'cause';
  'or-try-other-first': 'cause' | 'colour' | 'opponent';
  'try-other-first': 'cause' | 'colour' | 'opponent';
  miscounted: 'number' | 'count';
  'number-out-of-order': 'number';
  'number-without-move': 'number';
  'facing-notation': never;
  'mistyped-square': never;
  'not-a-move': never;
  'too-many-moves': 'max';
  'variation-first': never;
  'variation-empty': never;
  'second-moves-column': 'text';
  'squares-cell-empty': 'text';
  'commas-part-both': never;
}

export const LIST_WORDS: Wordings<ListCodes> = {
  'course-line': () => 'a line must be `id degrees x y` or `Pass`',
  'about-piece': ({ kind, squares, cause }) => `the ${kind} on ${squares}: ${cause}`,
  'course-cut-off': () => 'a line must be four numbers, `id degrees x y`, so the file may be cut off',
  'course-numbers': () => 'a line must be four numbers, `id degrees x y`',
  'course-id': ({ max }) => `a piece's id runs from 1 to ${max}`,
  'course-angle': () => 'a piece is turned by 0, 90, 180 or 270 degrees',
  'course-square': () => 'x and y run from 0 to 9',
  'course-off-board': () => 'the piece would stick out of the board',
  'link-damaged': ({ text }) => `'${text}' is damaged, so the link may be cut off`,
  'link-too-long': ({ max }) => `a link has at most ${max} characters`,
  'link-part-twice': ({ text }) => `the link gives '${text}' twice, or has too many parts`,
  'link-unversioned': () => 'the link has no version (v=1), so it may be cut off',
  'link-version': ({ text }) => `the link's version, '${text}', is not known to this one of Cathedral`,
  'link-impossible': () => 'the link holds a position that is impossible; mend it in the editor',
  'round-not-followed': ({ round }) => `round ${round} can't be followed by another`,
  'link-broken': ({ text }) => `'${text}' seems to be the rest of the link above; put it on one line`,
  'move-beside-link': ({ text }) => `'${text}' looks like a move, which can't stand beside a link`,
  'rules-after-moves': () => 'the rules must be named before the moves',
  'position-line-missing': () =>
    'the position that this round starts from is missing; put `Position:` and its string below this line',
  'square-before-comma': () => 'a square is missing before the comma',
  'remark-unclosed': () => 'a remark opens with { and never closes',
  'header-too-long': ({ max }) => `a name or a date has at most ${max} bytes`,
  'taken-for-text': ({ text }) => `'${text}' is taken for text beside the game, so no move in it is played`,
  'taken-for-title': ({ text }) => `'${text}' is taken for a title, so no move in it is played`,
  'piece-without-squares': ({ kind }) => `the ${kind} before it has no squares`,
  'both-colours': () => 'both colours are named for one move',
  'no-round': () => 'no round has begun',
  'pass-first': () => 'nobody may pass by choice',
  'stray-number': () => "this is neither a square nor the move's number",
  'bracket-unopened': () => 'a bracket closes that was never opened',
  'no-squares-follow': () => 'no squares follow the piece',
  'commas-join': () => 'commas join the squares of one move',
  'not-turn-of': ({ text }) => `it is not the turn of '${text}', so a move may be missing`,
  'turn-of-another': ({ expected, text }) => `it is the turn of '${expected}', not of '${text}'`,
  'one-move-or-two': ({ text, squares }) =>
    `'${text}' could be one move or two: write ${squares} for a stable, or put a semicolon between two taverns`,
  'read-as-two': ({ text, squares }) =>
    `'${text}' is read as two moves: write ${squares} for a stable, or put a semicolon between two taverns`,
  'cut-off-number': () => 'no move follows the number, so the file may be cut off',
  'cut-off-colour': () => 'no move follows the colour, so the file may be cut off',
  'bracket-open': () => 'a bracket is still open, so the text may be cut off',
  'one-move-or-several': ({ text }) => `'${text}' could be one move or several; join a move's squares by commas`,
  'begins-round': ({ cause }) => `${cause}; the round before is over, so this begins another`,
  'try-rows-from-top': ({ cause }) =>
    `${cause}; the round is legal if row 1 is at the top: if it is, put \`Rows: from the top\` before it`,
  'or-try-other-first': ({ cause, colour, opponent }) =>
    `${cause}; or if ${capitalised(colour)} did not build first, put \`First: ${opponent}\` before this round`,
  'try-other-first': ({ cause, colour, opponent }) =>
    `${cause}; if ${capitalised(colour)} did not build first, put \`First: ${opponent}\` before this round`,
  miscounted: ({ number, count }) =>
    `number ${number} has ${count === 1 ? '1 move, and others have two' : `${count} moves`}; commas join the squares of one move, and spaces part two moves`,
  'number-out-of-order': ({ number }) => `the number before it is ${number}, so a move is missing or out of order`,
  'number-without-move': ({ number }) => `number ${number} has no move`,
  'facing-notation': () =>
    "this is a notation of piece, facing and square, which can't be read; write the squares that each piece covers, such as a9,b9,b10",
  'mistyped-square': () => 'this is not a move, and may be a mistyped square: they run from a1 to j10',
  'not-a-move': () => 'this is not a move, such as a9,b9,b10 or inn 2 b10; put # before a remark',
  'too-many-moves': ({ max }) => `a round has at most ${max} moves and remarks`,
  'variation-first': () => 'a variation must follow the move that it replaces',
  'variation-empty': () => 'a variation is empty',
  'second-moves-column': ({ text }) =>
    `the column '${text}' holds moves too; keep them in one column, or in one for each player, and head any other \`Notes\``,
  'squares-cell-empty': ({ text }) => `'${text}' looks like a move, but the row's cell for its squares is empty`,
  'commas-part-both': () => 'commas part both the squares and the columns here; put each move in quotation marks',
};
