/** Downloads of SGF, which the core writes. Each returns the file's name. */
import type { Tree } from '../variations/tree';
import { sure, type Core } from '../../core/core';
import type { Continued, Details, MatchRecord, Position } from '../../core/types';
import { download } from '../../lib/download';

/** Matches that follow one another make a collection. */
export function saveSgf(matches: string[], stem: string): string {
  const name = `${stem}.sgf`;
  download(new Blob(matches, { type: 'application/x-go-sgf' }), name);
  return name;
}

export function saveMatch({ bridge }: Core, match: MatchRecord, details: Details): string {
  const [day = 'game'] = /^\d{4}-\d\d-\d\d/.exec(details.date) ?? [];
  return saveSgf([sure(bridge.writeMatch(match, details))], `cathedral-${day}`);
}

const turnsOf = (tree: Tree): Continued[] =>
  tree.map(({ step, next }) => ({ turn: step.outcome.turn, next: turnsOf(next) }));

export const saveAnalysis = ({ bridge }: Core, start: Position, tree: Tree) =>
  saveSgf([sure(bridge.writeAnalysis(start.key, turnsOf(tree)))], 'cathedral-analysis');
