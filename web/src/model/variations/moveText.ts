/** A tree as text: moves with spaces between, and each variation in brackets after the move that it replaces. */
import type { Core } from '../../core/core';
import type { Position } from '../../core/types';
import { t } from '../../lib/messages/messages.svelte';
import { MAX_MOVES_LENGTH, quoted } from '../links/parameters';
import { stepFrom } from '../../core/step';
import { branchesAlong, MAX_NESTING, MAX_MOVES, withMove, type Entry, type Path, type Tree } from './tree';

export const writeMoves = (line: Entry[]): string =>
  line
    .flatMap(({ step, variations }) => [step.outcome.turn, ...variations.map((other) => `(${writeMoves(other)})`)])
    .join(' ');

export interface Reading {
  /** After an error, it holds the moves before it. */
  tree: Tree;
  /** Of each move, in the order of the text. */
  paths: Path[];
  error: string | null;
}

class Reader {
  tree: Tree = [];
  readonly paths: Path[] = [];

  readonly #core: Core;
  readonly #start: Position;
  #path: Path = [];
  /** Where each open variation goes back to. */
  readonly #open: Path[] = [];
  #lineIsEmpty = true;

  constructor(core: Core, start: Position) {
    this.#core = core;
    this.#start = start;
  }

  read(text: string): void {
    if (text.length > MAX_MOVES_LENGTH) throw new Error(t('variations.tooLong', { max: MAX_MOVES_LENGTH }));
    const words = text.match(/[()]|[^\s()]+/g) ?? [];
    for (const word of words) {
      if (word === '(') this.#openVariation();
      else if (word === ')') this.#closeVariation();
      else this.#play(word);
    }
    if (this.#open.length > 0) this.#refuse(t('variations.unclosed'));
  }

  #openVariation(): void {
    if (this.#lineIsEmpty) this.#refuse(t('variations.misplaced'));
    if (this.#open.length === MAX_NESTING) this.#refuse(t('variations.nestedTooDeep', { max: MAX_NESTING }));
    this.#open.push(this.#path);
    this.#path = this.#path.slice(0, -1);
    this.#lineIsEmpty = true;
  }

  #closeVariation(): void {
    const back = this.#open.pop();
    if (!back) this.#refuse(t('variations.unopened'));
    if (this.#lineIsEmpty) this.#refuse(t('variations.empty'));
    this.#path = back;
  }

  #play(turn: string): void {
    try {
      if (this.paths.length === MAX_MOVES) throw new Error(t('variations.tooMany', { max: MAX_MOVES }));
      const before = branchesAlong(this.tree, this.#path).at(-1)?.step.after ?? this.#start;
      ({ tree: this.tree, path: this.#path } = withMove(this.tree, this.#path, stepFrom(this.#core, before, turn)));
    } catch (error) {
      const place = { number: this.#path.length + 1, inVariation: this.#open.length > 0, move: quoted(turn) };
      throw new Error(t('variations.atMove', { ...place, reason: (error as Error).message }), { cause: error });
    }
    this.paths.push(this.#path);
    this.#lineIsEmpty = false;
  }

  #refuse(reason: string): never {
    throw new Error(t('variations.afterMove', { number: this.#path.length, reason }));
  }
}

export function readMoves(core: Core, start: Position, text: string): Reading {
  const reader = new Reader(core, start);
  let error: string | null = null;
  try {
    reader.read(text);
  } catch (thrown) {
    error = (thrown as Error).message;
  }
  return { tree: reader.tree, paths: reader.paths, error };
}
