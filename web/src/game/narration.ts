/** The game in words. */
import { opponentOf } from '../core/core';
import type { ByColour, Colour } from '../core/types';
import { handAdvice, type Remark } from '../table/advice';
import { capitalised } from '../ui/words';
import type { GameController } from './controller.svelte';
import type { Game } from './game.svelte';

/** Who has fewer points, and by how many. */
export function leaderOf({ dark, light }: ByColour<number>): { colour: Colour; by: number } | null {
  return dark === light ? null : { colour: dark < light ? 'dark' : 'light', by: Math.abs(dark - light) };
}

/** "You win", "The computer wins" or "Dark wins". */
export function sentence({ saved }: Game, colour: Colour, verb: string): string {
  if (saved.computer === opponentOf(colour)) return `You ${verb}`;
  return `${saved.computer ? 'The computer' : capitalised(colour)} ${verb}s`;
}

export function resultOf(game: Game): string {
  const { phase, winner, rounds, position } = game.match;
  if (phase === 'match-over') return winner ? `${sentence(game, winner, 'win')} the match` : 'The match is drawn';
  const leader = leaderOf(position.score);
  return leader ? `${sentence(game, leader.colour, 'win')} round ${rounds.length}` : `Round ${rounds.length} is drawn`;
}

export function titleOf({ saved, match: { rounds, roundCount } }: Game): string {
  if (saved.start) return 'Playing on';
  return roundCount > 1 ? `Round ${rounds.length} of ${roundCount}` : 'One round';
}

export function headlineOf(game: Game): string {
  if (!game.mover) return resultOf(game);
  if (game.buildingOut) return 'Building out the rest…';
  if (!game.person) return game.engineFailure ? 'The computer has stopped' : 'The computer is thinking…';
  return game.saved.computer ? 'Your turn' : `${capitalised(game.person)}’s turn`;
}

export function skipNotice({ saved }: Game, skipped: Colour): string {
  if (saved.computer === opponentOf(skipped)) return 'You have no move, so your turn is skipped.';
  return `${saved.computer ? 'The computer' : capitalised(skipped)} has no move and is skipped.`;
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

export function standingOf({ match: { phase, rounds, total } }: Game): string {
  if (phase === 'match-over' || !rounds.some(({ over }) => over)) return '';
  const leader = leaderOf(total);
  return leader ? `${capitalised(leader.colour)} leads by ${leader.by}` : 'All square';
}
