/** The functions of the two WebAssembly modules, and the one place where their problems are put into words. */
import type { Kind } from './names';
import { say, type AnyProblem } from './problems';
import type {
  Analysis,
  Answer,
  Appraisal,
  Area,
  Arranged,
  Arrangement,
  Attempt,
  BookReply,
  Catalogue,
  Colour,
  Comparison,
  Continued,
  Details,
  Evaluation,
  FairTerms,
  Findings,
  Judgement,
  Match,
  MatchRecord,
  Merits,
  Outcome,
  Pairing,
  Position,
  PositionKey,
  Problem,
  RecordDefaults,
  Recorded,
  Revision,
  RuleSet,
  Search,
  Suggestion,
  Threat,
} from './types';

export type Reply<T, P = Problem> = { value: T } | { problem: P };

interface Records<Warning> {
  matches: string[];
  warnings: Warning[];
}

export interface CoreModule {
  catalogue(): Catalogue;
  readRules(text: string): Reply<RuleSet>;
  /** The same rules with each handicap given to the other colour. */
  swapColours(rules: string): Reply<string>;
  suggestTerms(pairing: Pairing): Reply<FairTerms>;
  viewMatch(record: MatchRecord): Reply<Match>;
  viewPosition(position: PositionKey): Reply<Position>;
  previewTurn(position: PositionKey, turn: string): Reply<Outcome>;
  positionAfter(position: PositionKey, turn: string): Reply<Position>;
  /** The mover’s area that holds the square after that turn. */
  areaAt(position: PositionKey, turn: string, square: string): Reply<Area | null>;
  placements(position: PositionKey, kind: Kind): Reply<string[]>;
  inquire(position: PositionKey, square: string): Reply<Answer>;
  threatened(position: PositionKey): Reply<Threat[]>;
  arrange(arrangement: Arrangement): Reply<Arranged>;
  /** A piece that stands captured counts as taken off. */
  inquireArranged(arrangement: Arrangement, square: string): Reply<Answer>;
  /** Where a piece would lie on vacant squares, whoever owns them. */
  vacancies(position: PositionKey, colour: Colour, kind: Kind): Reply<string[]>;
  /** Each match of a file as SGF, and any doubts about it. Null if it needs the `Reader`. */
  readRecords(bytes: Uint8Array, defaults: RecordDefaults): Reply<Records<Problem> | null>;
  viewRecord(sgf: string): Reply<Recorded>;
  writeMatch(record: MatchRecord, details: Details): Reply<string>;
  writeAnalysis(start: PositionKey, moves: Continued[]): Reply<string>;
  reviseRecord(sgf: string, revision: Revision): Reply<string>;
  bookFindings(book: Uint8Array, first: Colour): Reply<Findings>;
  /** Best first, and none outside the book. */
  bookReplies(book: Uint8Array, position: PositionKey): Reply<BookReply[]>;
  /** These two give null for want of an analysis. `after` is that of the position which the turn leaves. */
  evaluate(position: PositionKey, analysis: Appraisal | null): Reply<Evaluation | null>;
  judge(
    position: PositionKey,
    turn: string,
    before: Appraisal | null,
    after: Appraisal | null,
  ): Reply<Judgement | null>;
  /** Null too for a move that is no error. */
  explainMistake(
    position: PositionKey,
    turn: string,
    before: Appraisal | null,
    after: Appraisal | null,
  ): Reply<Comparison | null>;
  explainSuggestion(position: PositionKey, suggestion: Suggestion): Reply<Merits>;
  chooseMove(search: Search): Reply<string>;
  analyze(search: Search, onProgress: (analysis: Analysis) => void): Reply<Analysis>;
}

/** Reads every format, where the core reads only SGF. */
export interface ReaderModule {
  readRecords(bytes: Uint8Array, defaults: RecordDefaults): Reply<Records<AnyProblem>, AnyProblem>;
}

export interface Reader {
  readRecords(bytes: Uint8Array, defaults: RecordDefaults): Attempt<Records<string> | null, AnyProblem>;
}

type Worded<Returned> = [Returned] extends [Reply<infer T, unknown>] ? Attempt<T> : Returned;

export type Bridge = Reader & {
  [Name in Exclude<keyof CoreModule, 'readRecords'>]: (
    ...given: Parameters<CoreModule[Name]>
  ) => Worded<ReturnType<CoreModule[Name]>>;
};

const withError = ({ problem }: { problem: AnyProblem }) => ({ error: say(problem), problem });

export const readerOver = (module: CoreModule | ReaderModule): Reader => ({
  readRecords(bytes, defaults) {
    const reply = module.readRecords(bytes, defaults);
    if ('problem' in reply) return withError(reply);
    const { value } = reply;
    return { value: value && { ...value, warnings: value.warnings.map(say) } };
  },
});

export function bridgeOver(module: CoreModule): Bridge {
  const wrapped =
    (call: (...given: unknown[]) => Reply<unknown>) =>
    (...given: unknown[]) => {
      const reply = call(...given);
      return 'problem' in reply ? withError(reply) : reply;
    };
  const functions = Object.entries(module).flatMap(([name, member]) =>
    typeof member === 'function' ? [[name, wrapped(member as () => Reply<unknown>)] as const] : [],
  );
  return { ...Object.fromEntries(functions), ...readerOver(module) } as Bridge;
}
