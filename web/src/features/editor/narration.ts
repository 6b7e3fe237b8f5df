/** A set-up in words. */
import { captureInWords, objectionInWords } from '../../core/rulings';
import { t } from '../../lib/messages/messages.svelte';
import { device } from '../../lib/device.svelte';
import type { Position } from '../../core/types';
import type { Remark } from '../../table/advice';
import type { EditorController } from './controller.svelte';

export const tallyOf = ({ territory: { dark, light } }: Position) =>
  t('editor.tally', { dark: dark.length, light: light.length });

export function adviceOf({ table, hand, complaint }: EditorController): Remark {
  const { objection, captures, position, mover } = table.draft;
  if (complaint) return { text: complaint.text, tone: 'bad' };
  if (hand.preview?.error) return { text: t('table.notHere', { reason: hand.preview.error }), tone: 'bad' };
  if (hand.kind) return { text: t('editor.howToSetDown', { device: device() }) };
  if (objection?.flaw === 'stands-captured') return { text: captures.map(captureInWords).join(' ') };
  if (objection) return { text: objectionInWords(objection), tone: 'bad' };
  if (!position.toMove) return { text: t('editor.noMoves') };
  if (position.toMove !== mover) return { text: t('table.skipped', { colour: mover }) };
  if (position.spared.length > 0) return { text: t('editor.shield') };
  if (position.pieces.length === 0) return { text: t('editor.empty') };
  return { text: t('editor.howToLift', { device: device() }) };
}
