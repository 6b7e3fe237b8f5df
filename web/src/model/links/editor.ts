/** A set-up as a link. docs/reference/links.md has the format. */
import { linkTo } from '../../lib/router/router.svelte';
import type { Core } from '../../core/core';
import { COLOURS, type Attempt, type Position } from '../../core/types';
import { t } from '../../lib/messages/messages.svelte';
import { fromOf, startOfLink, VERSION } from './parameters';
import { arrange, arrangementOf, draftOf, type Draft } from '../draft';

/** All 29 pieces take under 600. */
const MAX_PIECES_LENGTH = 1000;

export const editorLinkTo = (core: Core, position: Position) =>
  linkTo('editor', { v: VERSION, rules: position.key.rules, from: fromOf(core, position) });

/** A position string can’t hold an impossible position or a captured piece, so then the pieces are listed. */
export function editorLink(core: Core, draft: Draft): string {
  if (!draft.objection) return editorLinkTo(core, draft.position);
  const { rules, mover, pieces } = arrangementOf(draft);
  return linkTo('editor', { v: VERSION, rules, pieces: pieces.join(' '), turn: mover });
}

export function openEditorLink(core: Core, parameters: URLSearchParams): Attempt<Draft> {
  const { value: start, error } = startOfLink(core, parameters, ['pieces', 'turn']);
  if (!start) return { error };
  if (!parameters.has('pieces') && !parameters.has('turn')) return { value: draftOf(core, start) };

  const pieces = parameters.get('pieces') ?? '';
  const mover = COLOURS.find((colour) => colour === parameters.get('turn'));
  if (parameters.has('from')) return { error: t('link.bothKinds') };
  if (pieces.length > MAX_PIECES_LENGTH) return { error: t('link.piecesTooLong', { max: MAX_PIECES_LENGTH }) };
  if (!mover) return { error: t('link.noTurn') };
  return arrange(core, { rules: start.key.rules, pieces: pieces.match(/\S+/g) ?? [], mover });
}
