/** The game in words. */
import { handAdvice, type Remark } from '../../table/advice';
import { t } from '../../lib/messages/messages.svelte';
import { whyUnrated } from '../../model/ratings/matches';
import type { GameController } from './controller.svelte';
import type { Game } from './game.svelte';
import { resultOf, roundOf } from '../../table/match/narration';

export const titleOf = ({ saved, match }: Game) => (saved.start ? t('play.playingOn') : roundOf(match));

export function headlineOf(game: Game): string {
  if (!game.mover) return resultOf(game);
  if (game.buildingOut) return t('play.buildingOut');
  if (!game.person) return t(game.engineFailure ? 'play.stopped' : 'play.thinking');
  if (game.saved.computer) return t('play.yourTurn');
  const named = game.saved.names?.[game.person];
  return named ? t('play.turnOfName', { name: game.nameOf(game.person) }) : t('play.turnOf', { colour: game.person });
}

/** What the person should know or do next. */
export function adviceOf(controller: GameController): Remark {
  const { game } = controller;
  if (game.engineFailure) return { text: t('play.engineFailed', { reason: game.engineFailure }), tone: 'bad' };
  const onHand = handAdvice(controller);
  if (onHand) return onHand;
  if (game.clock?.isPaused) return { text: t('play.paused') };
  if (game.canBuildOut) return { text: t('play.settled') };
  if (!game.canPlace) return { text: '' };
  const pick = t(game.position.cathedralDue ? 'play.pickCathedral' : 'play.pick');
  return { text: `${pick} ${noteOn(game)}`.trim() };
}

function noteOn({ saved }: Game): string {
  if (saved.retryOf !== undefined) return t('play.secondTry');
  // Someone at the lowest level has enough to take in.
  const isRated = saved.computer && saved.level > 0 && !saved.helped && !whyUnrated(saved);
  return isRated && saved.rounds.flat().length <= 2 ? t('rating.helpWarning') : '';
}
