/** What the core may find wrong with a file of records, or doubt in it. */
import { capitalised } from '../../lib/words';
import type { Wordings } from './wording';

export interface RecordCodes {
  'more-warnings': 'line';
  'at-line': 'line' | 'cause';
  'at-move': 'line' | 'move' | 'text' | 'cause';
  'pass-with-move': 'colour';
  'file-too-large': 'max';
  're-differs': 'text' | 'score';
  'result-differs': 'text' | 'score';
  'file-empty': never;
  'no-game-found': never;
  'match-too-large': 'max';
  'unknown-encoding': 'text';
  'cut-off-character': never;
  'wrong-encoding': 'text';
  'encoding-assumed': never;
  'encoding-replaced': 'text';
  archive: never;
  'zero-byte': never;
  'record-of-go': never;
  'other-game': 'text';
  'other-board': 'text';
  'sgf-too-new': 'text';
  'too-many-pieces': never;
  'nothing-to-remove': never;
  'impossible-setup': 'cause';
  'second-setup': never;
  'mixed-rules': never;
  'colour-letters': never;
  'semicolon-missing': never;
  'move-outside-game': 'text';
  'list-beside-sgf': never;
  'cut-off-start': never;
  'cut-off-game': never;
  'round-too-large': 'max';
  'nested-too-deep': 'max';
  'bracket-expected': 'text';
  'value-missing': 'text';
  'value-unclosed': 'text';
  'cut-off-value': 'text';
  'before-moves': 'line' | 'cause';
  'after-move': 'line' | 'move' | 'cause';
}

export const RECORD_WORDS: Wordings<RecordCodes> = {
  'more-warnings': ({ line }) => `there are more warnings, from line ${line} on`,
  'at-line': ({ line, cause }) => `line ${line}: ${cause}`,
  'at-move': ({ line, move, text, cause }) => `line ${line}, move ${move}, '${text}': ${cause}`,
  'pass-with-move': ({ colour }) => `${capitalised(colour)} has a legal move here, and nobody may pass by choice`,
  'file-too-large': ({ max }) => `a file of records has at most ${max} MiB`,
  're-differs': ({ text, score }) => `RE says '${text}', but the moves give ${score}`,
  'result-differs': ({ text, score }) => `the result says '${text}', but the moves give ${score}`,
  'file-empty': () => 'it is empty',
  'no-game-found': () =>
    'it holds no game: no line is SGF, a move such as a9,b9,b10, a line such as 23 0 4 4, or a link to a game',
  'match-too-large': ({ max }) => `a match has at most ${max} nodes and values`,
  'unknown-encoding': ({ text }) => `its encoding, '${text}', is not known here; save it as UTF-8`,
  'cut-off-character': () => 'the file is cut off in the middle of a UTF-16 character',
  'wrong-encoding': ({ text }) => `this is not '${text}', which CA names; correct that, or save the file as UTF-8`,
  'encoding-assumed': () =>
    'the file names no encoding and is not UTF-8, so it is read as Windows-1252; if a name looks wrong, save the file as UTF-8',
  'encoding-replaced': ({ text }) =>
    `this is not '${text}', which CA names, so it is read as Windows-1252; if a name looks wrong, save the file as UTF-8`,
  archive: () => 'this is a workbook or an archive, and not a text file; save the sheet as CSV',
  'zero-byte': () => 'a zero byte, so this is not a text file',
  'record-of-go': () => 'this is a record of another game, Go (GM[1]), and not of Cathedral',
  'other-game': ({ text }) => `this is a record of another game, GM '${text}', and not of Cathedral`,
  'other-board': ({ text }) => `this is a record of another game: its board's size is '${text}', not 10`,
  'sgf-too-new': ({ text }) => `its version of SGF, '${text}', is newer than FF[4]`,
  'too-many-pieces': () => 'there are more pieces than the box holds',
  'nothing-to-remove': () => 'AE has nothing to remove: a round is set up once, on an empty board',
  'impossible-setup': ({ cause }) => `the position that is set up is impossible. ${cause}`,
  'second-setup': () => 'a position can be set up only once, before the first move',
  'mixed-rules': () => 'the variations of one game have the same rules',
  'colour-letters': () => "in SGF, Dark's moves are B and Light's are W",
  'semicolon-missing': () => 'a node holds one move, so a semicolon is missing after it',
  'move-outside-game': ({ text }) => `'${text}' lies outside any game, so a bracket is missing or is one too many`,
  'list-beside-sgf': () => "a list of moves can't share a file with SGF",
  'cut-off-start': () => 'the file is cut off at the start of a game',
  'cut-off-game': () => 'the file is cut off: the game has no closing bracket',
  'round-too-large': ({ max }) => `a round has at most ${max} nodes and values`,
  'nested-too-deep': ({ max }) => `variations nest at most ${max} deep`,
  'bracket-expected': ({ text }) => `a closing bracket belongs before '${text}', so the file is damaged or cut off`,
  'value-missing': ({ text }) =>
    `'${text}' has no value, so the file is damaged or cut off; inside a value, write \\] for ]`,
  'value-unclosed': ({ text }) => `'${text}' runs into a move, so its closing bracket is missing`,
  'cut-off-value': ({ text }) => `the file is cut off inside '${text}'`,
  'before-moves': ({ line, cause }) => `line ${line}, before move 1: ${cause}`,
  'after-move': ({ line, move, cause }) => `line ${line}, after move ${move}: ${cause}`,
};
