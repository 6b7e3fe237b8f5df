import type { Measure, Piece } from '../../core/types';
import { pivotOf, squareName } from '../../lib/cells';

export const signed = (margin: number, decimals = 1) =>
  `${margin <= -0.05 ? '−' : '+'}${Math.abs(margin).toFixed(decimals)}`;

export const measured = ({ margin, error }: Measure) =>
  error === null ? signed(margin) : `${signed(margin)} ± ${Math.max(error, 0.1).toFixed(1)}`;

export const popularity = (share: number) =>
  share >= 0.005 ? `${Math.round(100 * share)}% of quick play` : 'Rare in quick play';

/** Every upright cathedral has a middle square of its own. */
export const middleOf = ({ cells }: Piece) => squareName(pivotOf(cells));
