/** What a person at a table should know or do next. */
import { areaInWords } from '../core/rulings';
import { t } from '../lib/messages/messages.svelte';
import { device } from '../lib/device.svelte';
import type { Outcome } from '../core/types';
import type { Controller } from './controller.svelte';
import type { Table } from './table.svelte';

export interface Remark {
  text: string;
  tone?: 'good' | 'bad';
}

function previewOf({ gained, captured: pieces, areas }: Outcome): Remark | null {
  const count = gained.length;
  if (pieces.length > 0) return { text: t('table.wouldCapture', { pieces, count }), tone: 'good' };
  if (count > 0) return { text: t('table.wouldClaim', { count }), tone: 'good' };
  return areas.length > 0 ? { text: areas.map(areaInWords).join(' ') } : null;
}

function declarationAdvice({ declaration, previews }: Table): string {
  const step = !previews ? 'table.declare' : declaration?.untaken.length ? 'table.takeMarked' : 'table.allTaken';
  return t(step, { device: device() });
}

/** On a refusal, a declaration or the piece in hand. Null when there is none of those. */
export function handAdvice({ table, hand, complaint }: Controller): Remark | null {
  if (complaint) return { text: complaint.text, tone: 'bad' };
  if (table.declaration) return { text: declarationAdvice(table) };
  if (hand.preview?.error) return { text: t('table.notHere', { reason: hand.preview.error }), tone: 'bad' };
  if (!hand.preview?.value) return null;
  const howTo = device() === 'touch' && !hand.aimed ? t('table.howToAim') : t('table.howToBuild', { device: device() });
  if (hand.kind === 'cathedral') return { text: `${t('table.placeCathedral')} ${howTo}` };
  return (table.previews ? previewOf(hand.preview.value) : null) ?? { text: howTo };
}
