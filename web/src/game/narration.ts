/** The game in words. */
import type { ByColour, Colour, Match } from '../core/types';
import { handAdvice, type Remark } from '../table/advice';
import { capitalised, counted } from '../ui/words';
import type { GameController } from './controller.svelte';
import type { Game } from './game.svelte';
import type { MatchView } from './matchView';

/** Who has fewer points, and by how many. */
export function leaderOf({ dark, light }: ByColour<number>): { colour: Colour; by: number } | null {
  return dark === light ? null : { colour: dark < light ? 'dark' : 'light', by: Math.abs(dark - light) };
}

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

export const titleOf = ({ saved, match }: Game) => (saved.start ? 'Playing on' : roundOf(match));

export function headlineOf(game: Game): string {
  if (!game.mover) return resultOf(game);
  if (game.buildingOut) return 'Building out the rest…';
  if (!game.person) return game.engineFailure ? 'The computer has stopped' : 'The computer is thinking…';
  return game.saved.computer ? 'Your turn' : `${capitalised(game.person)}’s turn`;
}

export function skipNotice(game: MatchView, skipped: Colour): string {
  if (skipped === game.you) return 'You have no move, so your turn is skipped.';
  return `${game.nameOf(skipped)} has no move and is skipped.`;
}

/** What the person should know or do next. */
export function adviceOf(controller: GameController, touch: boolean): Remark {
  const { game } = controller;
  if (game.engineFailure) return { text: `The engine failed: ${game.engineFailure}.`, tone: 'bad' };
  const onHand = handAdvice(controller, touch);
  if (onHand) return onHand;
  if (game.canBuildOut) return { text: 'Nothing is left to contest: you can build out the rest.' };
  if (!game.canPlace) return { text: '' };
  return { text: `Pick ${game.position.cathedralDue ? 'the cathedral' : 'a building'} from your supply.` };
}

export function standingOf({ match: { phase, rounds, total } }: MatchView): string {
  if (phase === 'match-over' || !rounds.some(({ over }) => over)) return '';
  const leader = leaderOf(total);
  return leader ? `${capitalised(leader.colour)} leads by ${leader.by}` : 'All square';
}
