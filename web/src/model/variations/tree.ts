/** A game with its variations. A tree is never changed: each edit gives a new one. */
import type { Step } from '../../core/step';
import { t } from '../../lib/messages/messages.svelte';

export interface Branch {
  step: Step;
  next: Tree;
}

/** The moves that have been tried in one position. The first is the main line. */
export type Tree = readonly Branch[];

/** Which of the moves to follow at each step from the start. */
export type Path = readonly number[];

export interface Entry {
  step: Step;
  path: Path;
  /** Lines that could be played in its place. */
  variations: Entry[][];
}

/** They keep a link short enough to send, and quick to open. */
export const MAX_MOVES = 400;
export const MAX_NESTING = 10;

export function branchesAlong(tree: Tree, [first, ...rest]: Path): Branch[] {
  const branch = first === undefined ? undefined : tree[first];
  return branch ? [branch, ...branchesAlong(branch.next, rest)] : [];
}

export const choicesAfter = (tree: Tree, path: Path): Tree => branchesAlong(tree, path).at(-1)?.next ?? tree;

export const endOfLine = (tree: Tree, path: Path): Path =>
  choicesAfter(tree, path).length > 0 ? endOfLine(tree, [...path, 0]) : path;

export const samePath = (a: Path, b: Path) => a.join() === b.join();

function withChoices(tree: Tree, [first, ...rest]: Path, change: (choices: Tree) => Tree): Tree {
  if (first === undefined) return change(tree);
  return tree.map((branch, index) =>
    index === first ? { ...branch, next: withChoices(branch.next, rest, change) } : branch,
  );
}

/** Gives the same tree if the move has been tried there already. */
export function withMove(tree: Tree, path: Path, step: Step): { tree: Tree; path: Path } {
  const choices = choicesAfter(tree, path);
  const known = choices.findIndex((branch) => branch.step.outcome.turn === step.outcome.turn);
  if (known >= 0) return { tree, path: [...path, known] };
  return { tree: withChoices(tree, path, () => [...choices, { step, next: [] }]), path: [...path, choices.length] };
}

/** Without that move and all that follows it. */
export const withoutMove = (tree: Tree, path: Path): Tree =>
  withChoices(tree, path.slice(0, -1), (choices) => choices.filter((_, index) => index !== path.at(-1)));

/** With the whole path as its main line. */
export function promoted(tree: Tree, [first, ...rest]: Path): Tree {
  const chosen = first === undefined ? undefined : tree[first];
  if (!chosen) return tree;
  return [{ ...chosen, next: promoted(chosen.next, rest) }, ...tree.filter((branch) => branch !== chosen)];
}

/** The main line as it is written, each move with its variations. */
export function entriesOf(tree: Tree, before: Path = []): Entry[] {
  const [main, ...others] = tree;
  if (!main) return [];
  const line = ({ step, next }: Branch, index: number, variations: Entry[][]): Entry[] => {
    const path = [...before, index];
    return [{ step, path, variations }, ...entriesOf(next, path)];
  };
  const variations = others.map((other, index) => line(other, index + 1, []));
  return line(main, 0, variations);
}

export const inWrittenOrder = (line: Entry[]): Entry[] =>
  line.flatMap((entry) => [entry, ...entry.variations.flatMap(inWrittenOrder)]);

/** Which limit the tree passes, if any. */
export function excessOf(tree: Tree): string | null {
  const entries = inWrittenOrder(entriesOf(tree));
  if (entries.length > MAX_MOVES) return t('variations.tooMany', { max: MAX_MOVES });
  const tooDeep = entries.some(({ path }) => path.filter((choice) => choice > 0).length > MAX_NESTING);
  return tooDeep ? t('variations.tooDeep', { max: MAX_NESTING }) : null;
}
