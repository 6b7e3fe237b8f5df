/** An analysis as a link. docs/reference/links.md has the format. */
import { linkTo } from '../../lib/router/router.svelte';
import type { Core } from '../../core/core';
import type { Position } from '../../core/types';
import { t } from '../../lib/messages/messages.svelte';
import { fromOf, quoted, startOfLink, VERSION } from './parameters';
import { readMoves, writeMoves } from '../variations/moveText';
import { endOfLine, entriesOf, inWrittenOrder, samePath, type Path, type Tree } from '../variations/tree';

/** More than twenty rounds can give. */
const LARGEST_LEAD = 1039;

export interface Notes {
  start: Position;
  tree: Tree;
  path: Path;
  /** In a match's last round, how far Dark is ahead from the earlier ones. */
  lead: number | null;
  engine: boolean;
}

export const notesFrom = (start: Position): Notes => ({ start, tree: [], path: [], lead: null, engine: true });

export function analysisLink(core: Core, { start, tree, path, lead, engine }: Notes): string {
  const line = entriesOf(tree);
  return linkTo('analysis', {
    v: VERSION,
    rules: start.key.rules,
    from: fromOf(core, start),
    lead,
    engine: engine ? null : 'off',
    moves: writeMoves(line),
    // It comes last, because a bracket at the end of a link is often taken for punctuation.
    at: line.length > 0 ? inWrittenOrder(line).findIndex((entry) => samePath(entry.path, path)) + 1 : null,
  });
}

/** A link with an error may still have notes: all that came before the error. */
export type Opened = { notes: Notes; error?: undefined } | { notes?: Notes; error: string };

export function openAnalysisLink(core: Core, parameters: URLSearchParams): Opened {
  const { value: start, error: badStart } = startOfLink(core, parameters, ['lead', 'engine', 'moves', 'at']);
  if (!start) return { error: badStart };

  const lead = parameters.get('lead');
  if (lead !== null && !(/^-?\d+$/.test(lead) && Math.abs(Number(lead)) <= LARGEST_LEAD))
    return { error: t('link.badLead', { text: quoted(lead), max: LARGEST_LEAD }) };
  const engine = parameters.get('engine') ?? 'on';
  if (engine !== 'on' && engine !== 'off') return { error: t('link.badEngine', { text: quoted(engine) }) };

  const { tree, paths, error } = readMoves(core, start, parameters.get('moves') ?? '');
  const notes = {
    start,
    tree,
    path: endOfLine(tree, []),
    lead: lead === null ? null : Number(lead),
    engine: engine === 'on',
  };
  if (error) return { notes, error };

  const at = parameters.get('at');
  if (at === null) return { notes };
  const path = /^\d+$/.test(at) ? [[], ...paths][Number(at)] : undefined;
  if (!path) return { notes, error: t('link.badAt', { max: paths.length, text: quoted(at) }) };
  return { notes: { ...notes, path } };
}
