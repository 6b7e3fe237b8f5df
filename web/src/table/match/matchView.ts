import type { Core } from '../../core/core';
import type { Colour, Match } from '../../core/types';

/** A match and who plays it, at this screen or online: all that it takes to tell its story. */
export interface MatchView {
  readonly core: Core;
  readonly match: Match;
  /** The reader's colour, when there is just one. */
  readonly you: Colour | null;
  /** To begin a sentence: "The computer", "Dark" or "Ann". */
  nameOf(colour: Colour): string;
  /** To stand beside the colour: "You", "Computer" or nothing. */
  roleOf(colour: Colour): string;
}

/** The points from the rounds before the one on the board, less any bonus. None if there is neither. */
export function earlierPoints({ rounds, bonus }: Match, colour: Colour): number | undefined {
  if (rounds.length === 1 && bonus[colour] === 0) return undefined;
  return rounds.slice(0, -1).reduce((sum, { score }) => sum + score[colour], 0) - bonus[colour];
}
