/** The engine's figures, which are from the mover's side, as they read to an onlooker. */
import { opponentOf } from '../../core/core';
import type { Analysis, Candidate, Colour } from '../../core/types';
import { locale, t } from '../../lib/messages/messages.svelte';

export interface Estimate {
  /** Who should end the round ahead. */
  leader: Colour | null;
  by: string;
  proven: boolean;
}

/** The size of a figure. Only an estimate has a decimal place. */
export function figureOf(points: number, proven: boolean): string {
  const digits = proven ? 0 : 1;
  return Math.abs(points).toLocaleString(locale(), { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function estimateOf({ mover, margin, proven }: Pick<Candidate, 'mover' | 'margin' | 'proven'>): Estimate {
  const by = figureOf(margin, proven);
  return { leader: by === figureOf(0, proven) ? null : margin > 0 ? mover : opponentOf(mover), by, proven };
}

/** Of the position, which a proof of one move doesn't settle. */
export function estimateIn({ candidates: [best], solved }: Analysis): Estimate | null {
  return best ? estimateOf({ ...best, proven: solved }) : null;
}

export const inWords = ({ leader, by }: Estimate) => (leader ? t('study.lead', { leader, by }) : t('study.even'));

export const darksChance = ({ mover, winChance }: Candidate) => (mover === 'dark' ? winChance : 1 - winChance);
