/** The engine's figures, which are from the mover's side, as they read to an onlooker. */
import { opponentOf } from '../../core/core';
import type { Analysis, Candidate, Colour } from '../../core/types';
import { capitalised } from '../../lib/words';

export interface Estimate {
  /** Who should end the round ahead. */
  leader: Colour | null;
  by: string;
  proven: boolean;
}

export function estimateOf({ mover, margin, proven }: Pick<Candidate, 'mover' | 'margin' | 'proven'>): Estimate {
  const by = Math.abs(margin).toFixed(proven ? 0 : 1);
  return { leader: Number(by) === 0 ? null : margin > 0 ? mover : opponentOf(mover), by, proven };
}

/** Of the position, which a proof of one move doesn't settle. */
export function estimateIn({ candidates: [best], solved }: Analysis): Estimate | null {
  return best ? estimateOf({ ...best, proven: solved }) : null;
}

export const inWords = ({ leader, by }: Estimate) => (leader ? `${capitalised(leader)} by ${by}` : 'Level');

export const darksChance = ({ mover, winChance }: Candidate) => (mover === 'dark' ? winChance : 1 - winChance);
