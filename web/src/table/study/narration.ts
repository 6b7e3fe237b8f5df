/** A position, and what a turn did, in words. */
import type { Outcome, Position } from '../../core/types';
import { leaderOf } from '../../core/core';
import { t } from '../../lib/messages/messages.svelte';

export function headlineOf({ toMove, score }: Position): string {
  if (toMove) return t('table.toMove', { colour: toMove });
  const leader = leaderOf(score);
  return leader ? t('study.wins', leader) : t('study.drawn');
}

export const captionOf = (position: Position) =>
  t('study.caption', { headline: headlineOf(position), ...position.score });

/** Null if it did no more than build. */
export function effectOf({ mover, gained, captured, skipped }: Outcome): string | null {
  if (captured.length > 0) return t('study.captured', { mover, captured, count: gained.length });
  if (gained.length > 0) return t('study.claimed', { mover, count: gained.length });
  return skipped && t('study.skipped', { colour: skipped });
}
