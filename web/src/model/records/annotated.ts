/** A recorded round as the analysis board holds one, with the record's comments beside it. */
import { branchesAlong, choicesAfter, MAX_NESTING, MAX_MOVES, withMove } from '../variations/tree';
import type { Path, Tree } from '../variations/tree';
import type { Core } from '../../core/core';
import type { Commented, Position } from '../../core/types';
import { stepFrom } from '../../core/step';

export interface Annotated {
  tree: Tree;
  /** By the move's path, joined. */
  comments: Map<string, string[]>;
  /** How many moves lie beyond the analysis board's limits. */
  cut: number;
}

const sizeOf = ({ next }: Commented): number => next.reduce((sum, move) => sum + sizeOf(move), 1);

/** The main line goes in first, then its variations, then theirs, so that a cut takes the remotest. */
export function annotated(core: Core, start: Position, root: Commented): Annotated {
  const comments = new Map([['', root.comments]]);
  const waiting = root.next.map((first) => ({ first, fork: [] as Path }));
  let tree: Tree = [];
  let cut = 0;

  for (const { first, fork } of waiting) {
    let path = fork;
    for (let move: Commented | undefined = first; move; move = move.next[0]) {
      const { turn } = move;
      const choices = choicesAfter(tree, path);
      const known = choices.find(({ step }) => step.outcome.turn === turn)?.step;
      const nesting = [...path, choices.length].filter((choice) => choice > 0).length;
      if (!known && (comments.size > MAX_MOVES || nesting > MAX_NESTING)) {
        cut += sizeOf(move);
        break;
      }
      const step = known ?? stepFrom(core, branchesAlong(tree, path).at(-1)?.step.after ?? start, turn);
      ({ tree, path } = withMove(tree, path, step));
      const said = comments.get(path.join()) ?? [];
      for (const comment of move.comments) said.push(comment);
      comments.set(path.join(), said);
      for (const other of move.next.slice(1)) waiting.push({ first: other, fork: path });
    }
  }
  return { tree, comments, cut };
}
