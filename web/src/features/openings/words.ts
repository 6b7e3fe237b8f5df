import type { Measure, Piece } from '../../core/types';
import { locale, t } from '../../lib/messages/messages.svelte';
import { pivotOf, squareName } from '../../lib/cells';
import type { Cost } from './proofs';

const fixed = (value: number, decimals: number) =>
  value.toLocaleString(locale(), { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

export const signed = (margin: number, decimals = 1) =>
  `${margin <= -0.05 ? '−' : '+'}${fixed(Math.abs(margin), decimals)}`;

export const measured = ({ margin, error }: Measure) =>
  error === null ? signed(margin) : `${signed(margin)} ± ${fixed(Math.max(error, 0.1), 1)}`;

export const popularity = (share: number) => (share >= 0.005 ? t('openings.share', { share }) : t('openings.rare'));

const UNITS = { year: 31_557_600, day: 86_400, hour: 3600, minute: 60 };

function roughly(seconds: number): string {
  const [unit, length] = Object.entries(UNITS).find(([, size]) => seconds >= 2 * size) ?? ['second', 1];
  const style = { style: 'unit', unit, unitDisplay: 'long', maximumSignificantDigits: 2 } as const;
  return (seconds / length).toLocaleString(locale(), style);
}

export const costInWords = ({ seconds, low, high }: Cost) => ({
  time: roughly(seconds),
  low: roughly(low),
  high: roughly(high),
});

/** Every upright cathedral has a middle square of its own. */
export const middleOf = ({ cells }: Piece) => squareName(pivotOf(cells));
