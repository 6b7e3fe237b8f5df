/** What a person at a table should know or do next. */
import { areaInWords, pieceNames } from '../core/rulings';
import type { Outcome } from '../core/types';
import { counted } from '../lib/words';
import type { Controller } from './controller.svelte';
import type { Table } from './table.svelte';

export interface Remark {
  text: string;
  tone?: 'good' | 'bad';
}

function previewOf({ gained, captured, areas }: Outcome): Remark | null {
  if (gained.length > 0) {
    const squares = counted(gained.length, 'square');
    const captives = pieceNames(captured);
    return { text: captives ? `Captures ${captives} and claims ${squares}.` : `Claims ${squares}.`, tone: 'good' };
  }
  return areas.length > 0 ? { text: areas.map(areaInWords).join(' ') } : null;
}

function declarationAdvice({ declaration, previews }: Table, touch: boolean): string {
  const press = touch ? 'Tap' : 'Click';
  if (!previews) return `${press} any piece that you have captured, then end your turn.`;
  if (declaration?.untaken.length)
    return `${press} each marked piece to take it. A piece you leave stays for the round.`;
  return 'Nothing is left to take. End your turn.';
}

/** On a refusal, a declaration or the piece in hand. Null when there is none of those. */
export function handAdvice({ table, hand, complaint }: Controller, touch: boolean): Remark | null {
  if (complaint) return { text: complaint.text, tone: 'bad' };
  if (table.declaration) return { text: declarationAdvice(table, touch) };
  if (hand.preview?.error) return { text: `Not here: ${hand.preview.error}.`, tone: 'bad' };
  if (!hand.preview?.value) return null;
  const byTouch = hand.aimed ? 'Drag to move, tap it to build.' : 'Tap a square, or drag, to move it.';
  const howTo = touch ? byTouch : 'Click to build. The wheel, a right click or R turns it.';
  if (hand.kind === 'cathedral') return { text: `Place the cathedral anywhere. ${howTo}` };
  return (table.previews ? previewOf(hand.preview.value) : null) ?? { text: howTo };
}
