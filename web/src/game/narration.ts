/** The game in words. The reasons for refusals and verdicts are the core's own. */
import { opponentOf } from '../core/core';
import type { ByColour, Colour, Outcome } from '../core/types';
import { capitalised, counted, listed } from '../ui/words';
import type { Controller } from './controller.svelte';
import type { Game } from './game.svelte';

export interface Remark {
  text: string;
  tone?: 'good' | 'bad';
}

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

function previewOf({ gained, captured, areas }: Outcome): Remark | null {
  if (gained.length > 0) {
    const squares = counted(gained.length, 'square');
    const captives = listed(captured.map(({ name }) => name));
    return { text: captives ? `Captures ${captives} and claims ${squares}.` : `Claims ${squares}.`, tone: 'good' };
  }
  return areas.length > 0 ? { text: areas.map(({ reason }) => reason).join(' ') } : null;
}

function declarationAdvice({ declaration, saved }: Game, touch: boolean): string {
  const press = touch ? 'Tap' : 'Click';
  if (!saved.previews) return `${press} any piece that you have captured, then end your turn.`;
  if (declaration?.untaken.length)
    return `${press} each marked piece to take it. A piece you leave stays for the round.`;
  return 'Nothing is left to take. End your turn.';
}

/** What the person should know or do next. */
export function adviceOf({ game, hand, complaint }: Controller, touch: boolean): Remark {
  if (game.engineFailure) return { text: `The engine failed: ${game.engineFailure}.`, tone: 'bad' };
  if (complaint) return { text: complaint.text, tone: 'bad' };
  if (game.declaration) return { text: declarationAdvice(game, touch) };
  if (hand.preview?.error) return { text: `Not here: ${hand.preview.error}.`, tone: 'bad' };
  if (hand.preview?.value) {
    const howTo = touch ? 'Drag to move, tap it to build.' : 'Click to build. The wheel, a right click or R turns it.';
    if (hand.kind === 'cathedral') return { text: `Place the cathedral anywhere. ${howTo}` };
    return (game.saved.previews ? previewOf(hand.preview.value) : null) ?? { text: howTo };
  }
  if (game.canBuildOut) return { text: 'Nothing is left to contest: you can build out the rest.' };
  if (!game.canPlace) return { text: '' };
  return { text: `Pick ${game.match.position.cathedralDue ? 'the cathedral' : 'a building'} from your supply.` };
}
