/** A line of the opening explorer, and its link. docs/reference/links.md has the format. */
import { t } from '../../lib/messages/messages.svelte';
import { notesFrom, type Notes } from '../../model/links/analysis';
import { readMoves } from '../../model/variations/moveText';
import { branchesAlong, endOfLine } from '../../model/variations/tree';
import { linkTo } from '../../lib/router/router.svelte';
import { sure, type Core } from '../../core/core';
import type { Attempt, Colour } from '../../core/types';
import { faultIn, quoted, VERSION } from '../../model/links/parameters';
import type { Step } from '../../core/step';

export interface Line {
  first: Colour;
  steps: Step[];
  /** The same line, for the analysis board. */
  notes: Notes;
}

export const openingsLink = (first: Colour, moves: readonly string[] = []) =>
  linkTo('openings', { v: VERSION, first: first === 'light' ? first : null, moves: moves.join(' ') });

export const movesOf = (steps: readonly Step[]) => steps.map(({ outcome }) => outcome.turn);

export const startOf = (core: Core, first: Colour) =>
  sure(core.bridge.viewMatch({ rules: 'standard', first, rounds: [[]], earlyResult: null })).position;

export function openLine(core: Core, parameters: URLSearchParams): Attempt<Line> {
  const fault = faultIn(parameters, ['v', 'first', 'moves']);
  if (fault) return { error: fault };
  const first = parameters.get('first') ?? 'dark';
  if (first !== 'dark' && first !== 'light') return { error: t('openings.badFirst', { text: quoted(first) }) };
  const start = startOf(core, first);
  const { tree, error } = readMoves(core, start, parameters.get('moves') ?? '');
  if (error) return { error };
  const path = endOfLine(tree, []);
  const steps = branchesAlong(tree, path).map(({ step }) => step);
  return { value: { first, steps, notes: { ...notesFrom(start), tree, path } } };
}
