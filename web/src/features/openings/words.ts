import type { Measure, Piece } from '../../core/types';
import { locale, t } from '../../lib/messages/messages.svelte';
import { pivotOf, squareName } from '../../lib/cells';

const fixed = (value: number, decimals: number) =>
  value.toLocaleString(locale(), { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

export const signed = (margin: number, decimals = 1) =>
  `${margin <= -0.05 ? '−' : '+'}${fixed(Math.abs(margin), decimals)}`;

export const measured = ({ margin, error }: Measure) =>
  error === null ? signed(margin) : `${signed(margin)} ± ${fixed(Math.max(error, 0.1), 1)}`;

export const popularity = (share: number) => (share >= 0.005 ? t('openings.share', { share }) : t('openings.rare'));

/** Every upright cathedral has a middle square of its own. */
export const middleOf = ({ cells }: Piece) => squareName(pivotOf(cells));
