/** A position in words. */
import type { Position } from '../../core/types';
import { leaderOf } from '../../core/core';
import { capitalised } from '../../lib/words';

export function headlineOf({ toMove, score }: Position): string {
  if (toMove) return `${capitalised(toMove)} to move`;
  const leader = leaderOf(score);
  return leader ? `${capitalised(leader.colour)} wins by ${leader.by}` : 'The round is drawn';
}

export const captionOf = (position: Position) =>
  `${headlineOf(position)} · left to build: Dark ${position.score.dark}, Light ${position.score.light}`;
