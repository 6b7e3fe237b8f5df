/** Downloads of SGF, which the core writes. Each returns the file's name. */
import type { Notes } from '../links/analysis';
import type { Tree } from '../variations/tree';
import type { Source } from '../work/sources';
import { sure, type Core } from '../../core/core';
import type { Attempt, Continued, Details, MatchRecord } from '../../core/types';
import { download } from '../../lib/download';

/** Matches that follow one another make a collection. */
export function saveSgf(matches: string[], stem: string): string {
  const name = `${stem}.sgf`;
  download(new Blob(matches, { type: 'application/x-go-sgf' }), name);
  return name;
}

const stemOf = ({ date }: Details) => `cathedral-${/^\d{4}-\d\d-\d\d/.exec(date)?.[0] ?? 'game'}`;

export const saveRecord = (sgf: string, details: Details) => saveSgf([sgf], stemOf(details));

export const saveMatch = ({ bridge }: Core, match: MatchRecord, details: Details) =>
  saveRecord(sure(bridge.writeMatch(match, details)), details);

const turnsOf = (tree: Tree): Continued[] =>
  tree.map(({ step, next }) => ({ turn: step.outcome.turn, next: turnsOf(next) }));

/** The record that the analysis began from, with the changes that were made since the board showed `opened`. */
export function analysisSgf(
  { bridge }: Core,
  { start, tree, lead }: Pick<Notes, 'start' | 'tree' | 'lead'>,
  from: (Source & { opened: Tree }) | null,
): Attempt<string> {
  const after = turnsOf(tree);
  const { sgf, round, opened } = from ?? { sgf: sure(bridge.writeAnalysis(start.key, after)), round: 0, opened: tree };
  return bridge.reviseRecord(sgf, { round, before: turnsOf(opened), after, lead });
}
