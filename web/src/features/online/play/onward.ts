import { t } from '../../../lib/messages/messages.svelte';
import { router } from '../../../lib/router/router.svelte';
import type { WayBack } from '../../../lib/router/wayBack';
import { detailsOf } from '../../../model/games/details';
import type { Library } from '../../../model/games/library.svelte';
import { reviewLink } from '../../../model/links/review';
import { onlineLink } from '../../../model/links/online';
import { tournamentLink } from '../../../model/links/club';
import type { Action } from '../../../table/actions';
import type { Terms } from '../net/protocol';
import { toOnline } from '../words';
import type { OnlineGame } from './onlineGame.svelte';

export const wayBackFrom = ({ tournament }: Terms): WayBack =>
  tournament ? { label: t('online.action.toTournament'), href: tournamentLink(tournament) } : toOnline();

/** The ways on from a finished round or match. There is no review until the whole match is over. */
export function onwardFrom(game: OnlineGame, { listed }: Library): Action[] {
  const { session, record, you } = game;
  const { ending, names, next, offer, rounds } = session.story;
  const main = { icon: 'play', primary: true } as const;
  if (game.lingering) {
    const label = game.terms.tournament
      ? t('online.action.playOn')
      : t('online.action.toRound', { round: rounds.length });
    return [{ ...main, label, thenBoard: true, run: () => game.goOn() }];
  }
  if (!ending) return [];

  const back = wayBackFrom(game.terms);
  const tournament: Action = { ...main, label: back.label, icon: 'trophy', run: () => router.go(back.href) };
  const lobby: Action = { label: t('online.newGame'), icon: 'globe', run: () => router.go('#online') };
  if (ending.reason === 'cancelled') return [game.terms.tournament ? tournament : { ...lobby, primary: true }];
  const players = { dark: names.dark ?? '', light: names.light ?? '' };
  // The page isn't told when a game ended, so only one that is in My games has a date.
  const kept = listed.find((entry) => entry.game.online?.id === session.id);
  const details = { players, date: kept ? detailsOf(kept).date : '' };
  const review: Action = {
    label: t('games.review'),
    icon: 'graph',
    enabled: rounds.flat().length > 0,
    run: () => router.go(reviewLink({ ...record, computer: null }, details)),
  };
  if (game.terms.tournament) return [review, tournament];
  if (next) return [review, { ...main, label: t('online.action.toRematch'), run: () => router.go(onlineLink(next)) }];
  if (!you) return [{ ...review, primary: true }];
  // Offering a rematch that the opponent has offered accepts it.
  const offerRematch = () => session.ask({ type: 'offer', what: 'rematch' });
  return [review, { ...main, label: t('play.rematch'), icon: 'retry', enabled: offer?.by !== you, run: offerRematch }];
}
