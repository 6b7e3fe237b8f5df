/** The rating from puzzles, which has a scale of its own. */
import { resultsFormat, type Scale } from './rating';

export const puzzleResultsFormat = resultsFormat('cathedral.puzzleRating');

/** The network, which grades the puzzles, stands at 1000: these are chances of about 64%, 19% and 5% for it. */
export const PUZZLE_RATINGS = { easy: 900, medium: 1250, hard: 1500 } as const;

export const PUZZLE_SCALE: Scale = { start: 800, deviation: 300, ratingOf: (rating) => rating };
