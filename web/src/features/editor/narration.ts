/** A set-up in words. */
import { captureInWords, objectionInWords } from '../../core/rulings';
import type { Position } from '../../core/types';
import type { Remark } from '../../table/advice';
import { capitalised, counted } from '../../lib/words';
import type { EditorController } from './controller.svelte';

export const tallyOf = ({ territory: { dark, light } }: Position) =>
  `Territory: Dark has ${counted(dark.length, 'square')}, and Light has ${light.length}.`;

export function adviceOf({ table, hand, complaint }: EditorController, touch: boolean): Remark {
  const { objection, captures, position, mover } = table.draft;
  const press = touch ? 'Tap' : 'Click';
  if (complaint) return { text: complaint.text, tone: 'bad' };
  if (hand.preview?.error) return { text: `Not here: ${hand.preview.error}.`, tone: 'bad' };
  if (hand.kind && touch) return { text: 'Drag to move it, and tap it to set it down.' };
  if (hand.kind) return { text: 'Click to set it down. The wheel, a right click or R turns it.' };
  if (objection?.flaw === 'stands-captured') return { text: captures.map(captureInWords).join(' ') };
  if (objection) return { text: objectionInWords(objection), tone: 'bad' };
  if (!position.toMove) return { text: 'Neither player has a move.' };
  if (position.toMove !== mover) return { text: `${capitalised(mover)} has no move, and is skipped.` };
  if (position.spared.length > 0) return { text: 'A shield marks a piece that was enclosed and left standing.' };
  if (position.pieces.length === 0)
    return { text: 'Set down any pieces, in any order. The rules work out the territory.' };
  return { text: `${press} a piece to move or remove it, or any other square to learn whose it is.` };
}
