/** A match in words, at this screen or online. */
import { leaderOf, opponentOf } from '../../core/core';
import type { Colour, Match } from '../../core/types';
import { capitalised, counted } from '../../lib/words';
import type { MatchView } from './matchView';

/** "You win", "The computer wins" or "Dark wins". */
export function sentence(game: MatchView, colour: Colour, verb: string): string {
  return colour === game.you ? `You ${verb}` : `${game.nameOf(colour)} ${verb}s`;
}

export function resultOf(game: MatchView): string {
  const { result, rounds, position } = game.match;
  if (result) return result.winner ? `${sentence(game, result.winner, 'win')} the match` : 'The match is drawn';
  const leader = leaderOf(position.score);
  return leader ? `${sentence(game, leader.colour, 'win')} round ${rounds.length}` : `Round ${rounds.length} is drawn`;
}

const LOSSES = { resigned: 'resigned', time: 'ran out of time', forfeit: 'forfeited' };

/** How the round or the match came to its result. */
export function storyOf(game: MatchView): string {
  const { result, total, rounds, nextFirstMover } = game.match;
  if (result?.ending === 'score')
    return result.winner ? `By ${counted(result.margin, 'point')}.` : 'The totals are equal.';
  if (result) {
    const loser = opponentOf(result.winner);
    return `${loser === game.you ? 'You' : game.nameOf(loser)} ${LOSSES[result.ending]}.`;
  }
  const leader = leaderOf(total);
  const standing = leader ? `${sentence(game, leader.colour, 'lead')} by ${leader.by}` : 'The match is all square';
  return `${standing}. ${capitalised(nextFirstMover)} builds first in round ${rounds.length + 1}.`;
}

export const roundOf = ({ rounds, roundCount }: Match) =>
  roundCount > 1 ? `Round ${rounds.length} of ${roundCount}` : 'One round';

export function skipNotice(game: MatchView, skipped: Colour): string {
  if (skipped === game.you) return 'You have no move, so your turn is skipped.';
  return `${game.nameOf(skipped)} has no move and is skipped.`;
}

export function standingOf({ match: { phase, rounds, total } }: MatchView): string {
  if (phase === 'match-over' || !rounds.some(({ over }) => over)) return '';
  const leader = leaderOf(total);
  return leader ? `${capitalised(leader.colour)} leads by ${leader.by}` : 'All square';
}
