/** A match in words, at this screen or online. */
import { leaderOf } from '../../core/core';
import type { Colour, Match } from '../../core/types';
import { capitalised, counted } from '../../lib/words';
import type { MatchView } from './matchView';

/** "You win", "The computer wins" or "Dark wins". */
export function sentence(game: MatchView, colour: Colour, verb: string): string {
  return colour === game.you ? `You ${verb}` : `${game.nameOf(colour)} ${verb}s`;
}

export function resultOf(game: MatchView): string {
  const { phase, winner, rounds, position } = game.match;
  if (phase === 'match-over') return winner ? `${sentence(game, winner, 'win')} the match` : 'The match is drawn';
  const leader = leaderOf(position.score);
  return leader ? `${sentence(game, leader.colour, 'win')} round ${rounds.length}` : `Round ${rounds.length} is drawn`;
}

/** How the round or the match came to its result. */
export function storyOf(game: MatchView): string {
  const { phase, resigned, total, rounds, nextFirstMover } = game.match;
  if (resigned) return `${resigned === game.you ? 'You' : game.nameOf(resigned)} resigned.`;
  const leader = leaderOf(total);
  if (phase === 'match-over') return leader ? `By ${counted(leader.by, 'point')}.` : 'The totals are equal.';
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
