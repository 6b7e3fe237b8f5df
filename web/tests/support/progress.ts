import { sure } from '../../src/core/core';
import { withMove } from '../../src/model/games/savedGame';
import type { RatedResult } from '../../src/model/ratings/rating';
import { stored } from './browser';
import { core, gameAfter, matchOf, outcomeOf } from './core';
import { found, openingOf, puzzleWhere } from './puzzles';

const DAY_MS = 86_400_000;

/** Each word is an opponent and a result, as in `2w 3l 2d`. */
export const storedResults = (text: string) =>
  stored(
    text.split(' ').map((word, index): RatedResult => {
      const score = word.endsWith('w') ? 1 : word.endsWith('d') ? 0.5 : 0;
      return { id: `r${index}`, against: parseInt(word), score, at: Date.UTC(2026, 9, 1) + index * DAY_MS };
    }),
  );

/** A mined puzzle stands in for a blunder, as the solver has proven what each of its moves is worth. */
const puzzle = puzzleWhere(
  (one) => one.theme === 'seal' && one.steps[0]?.sequels.length === 2 && openingOf(one).some(({ loss }) => loss >= 5),
);

export const BEST_MOVES = openingOf(puzzle).filter(({ loss }) => loss === 0);
export const BAD_MOVE = found(openingOf(puzzle).find(({ loss }) => loss >= 5));

export const BLUNDER = {
  position: { rules: 'standard', text: puzzle.position },
  lead: null,
  turn: BAD_MOVE.move,
  playedAt: Date.UTC(2026, 9, 1),
  triedAt: 0,
  run: 0,
};

/** Dark's engine has all but beaten level 0, and `last` ends the match. */
export function nearlyWon() {
  let game = gameAfter([], { computer: 'light', level: 0 });
  for (;;) {
    const { position, lead } = matchOf(game);
    const level = position.toMove === 'dark' ? 2 : 0;
    const move = sure(core.bridge.chooseMove({ position: position.key, lead, level, seed: 1 }));
    const next = { ...game, rounds: withMove(game.rounds, move) };
    const { phase } = matchOf(next);
    if (phase === 'match-over') return { game, last: outcomeOf(game, move).built };
    game = phase === 'round-over' ? { ...next, rounds: [...next.rounds, []] } : next;
  }
}

/** Of someone who has played for a while. */
export const STORED_PROGRESS = {
  'cathedral.rating': storedResults('0w 1l 1w 1w 1w 2l 2w 2w 2l 2d 2w 2w 3l 3w'),
  'cathedral.puzzleRating': storedResults('900w 900w 900l 900w 900w 900w 1250l 1250w'),
  'cathedral.blunders': stored([BLUNDER]),
};
