import type { Core } from '../../core/core';
import type { Position } from '../../core/types';
import { t } from '../../lib/messages/messages.svelte';
import { Controller } from '../../table/controller.svelte';
import { Sandbox } from '../../table/sandbox.svelte';
import { stepFrom } from '../../core/step';
import type { Notes } from '../../model/links/analysis';
import { readMoves } from '../../model/variations/moveText';
import * as trees from '../../model/variations/tree';
import type { Path, Tree } from '../../model/variations/tree';

interface Place {
  tree: Tree;
  path: Path;
}

/** A tree of moves, and the table that shows one moment of it. */
export class Study {
  readonly start: Position;
  readonly controller: Controller<Sandbox>;
  #place: Place;
  /** As it was before moves were deleted or pasted over, until the tree next changes. */
  #discarded = $state.raw<Place | null>(null);

  constructor(core: Core, { start, tree, path }: Notes) {
    this.start = start;
    this.#place = $state.raw({ tree, path });
    this.controller = new Controller(new Sandbox(core, start));
    this.table.onturn = (outcome) =>
      this.#adopt(trees.withMove(this.tree, this.path, { outcome, after: this.position }));
    this.goTo(path);
  }

  get table(): Sandbox {
    return this.controller.table;
  }

  get position(): Position {
    return this.table.position;
  }

  get tree(): Tree {
    return this.#place.tree;
  }

  get path(): Path {
    return this.#place.path;
  }

  get hasNext(): boolean {
    return trees.choicesAfter(this.tree, this.path).length > 0;
  }

  get inVariation(): boolean {
    return this.path.some((choice) => choice > 0);
  }

  get canRestore(): boolean {
    return this.#discarded !== null;
  }

  goTo(path: Path): void {
    this.#place = { tree: this.tree, path };
    const steps = trees.branchesAlong(this.tree, path).map(({ step }) => step);
    this.table.show(this.start, steps);
    this.#emptyHand();
  }

  /** During a declaration it takes back only the building that was just put down. */
  back(): void {
    this.goTo(this.table.declaration ? this.path : this.path.slice(0, -1));
  }

  forward(): void {
    const [next] = trees.choicesAfter(this.tree, this.path);
    if (next) this.play([next.step.outcome.turn]);
  }

  toEnd(): void {
    this.goTo(trees.endOfLine(this.tree, this.path));
  }

  /** Goes to another of the moves at the latest fork. */
  switchVariation(step: 1 | -1): void {
    const widths = this.path.map((_, depth) => trees.choicesAfter(this.tree, this.path.slice(0, depth)).length);
    const fork = widths.findLastIndex((width) => width > 1);
    const [width, choice] = [widths[fork], this.path[fork]];
    if (width && choice !== undefined) this.goTo([...this.path.slice(0, fork), (choice + step + width) % width]);
  }

  /** Plays legal turns from here, and adds those that are new. */
  play(turns: readonly string[]): void {
    for (const turn of turns) {
      const step = stepFrom(this.table.core, this.position, turn);
      if (!this.#adopt(trees.withMove(this.tree, this.path, step))) return;
      this.table.play(turn);
    }
    this.#emptyHand();
  }

  promote(): void {
    if (this.inVariation) this.#adopt({ tree: trees.promoted(this.tree, this.path), path: this.path.map(() => 0) });
  }

  deleteFromHere(): void {
    if (this.path.length > 0) this.#replace(trees.withoutMove(this.tree, this.path), this.path.slice(0, -1));
  }

  /** Returns the reason if the text can't be read, and then nothing changes. */
  paste(text: string): string | null {
    const { tree, error } = readMoves(this.table.core, this.start, text);
    if (!error) this.#replace(tree, trees.endOfLine(tree, []));
    return error;
  }

  restore(): void {
    if (!this.#discarded) return;
    this.#place = this.#discarded;
    this.#discarded = null;
    this.goTo(this.path);
  }

  #replace(tree: Tree, path: Path): void {
    this.#discarded = this.#place;
    this.#place = { tree, path };
    this.goTo(path);
  }

  /** Refuses a tree that no link could hold. */
  #adopt(place: Place): boolean {
    if (place.tree !== this.tree) {
      const excess = trees.excessOf(place.tree);
      if (excess) {
        this.goTo(this.path);
        this.controller.complaint = { text: t('analysis.full', { excess }) };
        return false;
      }
      this.#discarded = null;
    }
    this.#place = place;
    return true;
  }

  /** A due cathedral comes to hand by itself, and would take over the keys that step through the moves. */
  #emptyHand(): void {
    if (this.hasNext) this.controller.putBack();
  }
}
