/** An online game in words. */
import { t } from '../../../lib/messages/messages.svelte';
import { opponentOf } from '../../../core/core';
import type { Colour } from '../../../core/types';
import { resultOf, roundOf, standingOf, storyOf } from '../../../table/match/narration';
import { handAdvice, type Remark } from '../../../table/advice';
import type { Controller } from '../../../table/controller.svelte';
import type { OnlineGame } from './onlineGame.svelte';
import type { News } from './session.svelte';

const wasCancelled = ({ session }: OnlineGame) => session.story.ending?.reason === 'cancelled';

export const outcomeOf = (game: OnlineGame) => (wasCancelled(game) ? t('online.cancelled') : resultOf(game));

export function reasonOf(game: OnlineGame): string {
  if (wasCancelled(game) && game.terms.tournament) return t('online.noShow.both');
  // The server doesn't say whether a player called it off, or it did so itself.
  if (wasCancelled(game)) return t('online.cancelled.why', { timed: game.session.clocks !== null });
  const { reason, winner } = game.session.story.ending ?? {};
  if (reason !== 'forfeit' || !winner) return storyOf(game);
  const loser = opponentOf(winner);
  return loser === game.you ? t('online.noShow.yours') : t('online.noShow.theirs', { name: game.nameOf(loser) });
}

/** The heading of a supply. A player goes by name and rating, and a guest by colour, so neither passes for the other. */
export function headingOf(game: OnlineGame, colour: Colour): { name?: string; rating?: string; role?: string } {
  const { story, changes } = game.session;
  const player = story.players[colour];
  if (!player) return { role: game.roleOf(colour) };
  const rating = `${Math.round(changes?.[colour].after ?? player.rating)}${player.provisional ? '?' : ''}`;
  return { name: game.roleOf(colour), rating: player.bot ? `${t('player.bot')} ${rating}` : rating };
}

/** A tournament has rounds too, so there the title says whose these are. */
export function titleOf({ match, terms }: OnlineGame): string {
  if (!terms.tournament) return roundOf(match);
  const { rounds, roundCount } = match;
  return roundCount > 1 ? t('online.gameRound', { round: rounds.length, rounds: roundCount }) : t('online.game');
}

export function subtitleOf(game: OnlineGame): string {
  const { watchers } = game.session.present;
  const { tournament, rated } = game.terms;
  const kind = tournament ? t('online.kind.tournament') : rated ? t('lobby.rated') : '';
  const watching = watchers > 0 ? t('online.watching', { count: watchers }) : '';
  return [standingOf(game) || kind, watching].filter(Boolean).join(' · ') || t('online.short');
}

export function headlineOf(game: OnlineGame): string {
  const { mover, you, session } = game;
  if (session.pending) return t(session.live ? 'online.move.sending' : 'online.move.unsent');
  if (!mover) return outcomeOf(game);
  return mover === you ? t('online.yourTurn') : t('online.turnOf', { name: game.nameOf(mover) });
}

/** For the browser's tab. */
export function cueOf({ session, you }: OnlineGame): string | undefined {
  const { offer } = session.story;
  if (you && offer && offer.by !== you) return `● ${t('online.offer.cue', offer)}`;
  return session.yourTurn ? `● ${t('online.yourTurn')}` : undefined;
}

/** `stored` is whether an unsent move would outlast the page. */
export function adviceOf(controller: Controller<OnlineGame>, stored: boolean): Remark {
  const game = controller.table;
  const { story, pending, live, present, clocks } = game.session;
  if (pending && live) return { text: '' };
  if (pending) return { text: t(stored ? 'online.move.kept' : 'online.move.notKept'), tone: 'bad' };
  if (story.ending) return { text: reasonOf(game) };
  const onHand = handAdvice(controller);
  if (onHand) return onHand;
  if (game.canPlace) return { text: t(game.position.cathedralDue ? 'play.pickCathedral' : 'play.pick') };
  if (!game.mover) return { text: '' };
  if (!game.you) return { text: t('online.advice.watching') };
  if (game.terms.days) return { text: t('online.advice.days') };
  const other = opponentOf(game.you);
  const isAway = live && !present[other];
  // A game with a clock doesn't wait for a first move for long.
  if (isAway && clocks && game.isUnplayed) return { text: t('online.advice.absent', { name: game.nameOf(other) }) };
  if (isAway) return { text: t('online.advice.away', { running: !!clocks?.running }) };
  return { text: clocks && game.isUnplayed ? t('online.clock.afterBoth') : '' };
}

/** `offerer` made the offer that stood before this news. Null for what the page shows in some other way. */
export function tell(game: OnlineGame, news: News, offerer: Colour | null): string | null {
  if (!('by' in news)) return null;
  const own = news.by === game.you;
  const name = game.nameOf(news.by);
  switch (news.kind) {
    case 'came':
      return own ? null : t('online.news.came', { name });
    case 'left':
      return own ? null : t('online.news.left', { name });
    case 'declined':
      // The server withdraws a rematch for a player who has gone.
      return t(news.by === offerer ? 'online.news.withdrawn' : 'online.news.declined', { own, name });
    case 'takeback':
      return t('online.news.tookBack', { own, name, count: news.moves });
    case 'time-given':
      return t('online.news.gaveTime', { own, name, seconds: news.seconds });
    default:
      return null;
  }
}
