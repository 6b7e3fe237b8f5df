/** The game in words. */
import { handAdvice, type Remark } from '../../table/advice';
import { capitalised } from '../../lib/words';
import type { GameController } from './controller.svelte';
import type { Game } from './game.svelte';
import { resultOf, roundOf } from '../../table/match/narration';

export const titleOf = ({ saved, match }: Game) => (saved.start ? 'Playing on' : roundOf(match));

export function headlineOf(game: Game): string {
  if (!game.mover) return resultOf(game);
  if (game.buildingOut) return 'Building out the rest…';
  if (!game.person) return game.engineFailure ? 'The computer has stopped' : 'The computer is thinking…';
  return game.saved.computer ? 'Your turn' : `${capitalised(game.person)}’s turn`;
}

/** What the person should know or do next. */
export function adviceOf(controller: GameController, touch: boolean): Remark {
  const { game } = controller;
  if (game.engineFailure) return { text: `The engine failed: ${game.engineFailure}.`, tone: 'bad' };
  const onHand = handAdvice(controller, touch);
  if (onHand) return onHand;
  if (game.canBuildOut) return { text: 'Nothing is left to contest: you can build out the rest.' };
  if (!game.canPlace) return { text: '' };
  const retry = game.saved.retryOf === undefined ? '' : ' This is a second try: the finished match is kept.';
  return { text: `Pick ${game.position.cathedralDue ? 'the cathedral' : 'a building'} from your supply.${retry}` };
}
