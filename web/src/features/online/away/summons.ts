/** When a player is taken to a game that has begun, and when only asked over. */
import type { Route } from '../../../lib/router/router.svelte';
import { isLive, isUnfinished, type OwnGame } from './ownGames';

export const gameAt = ({ name, parameters }: Route) => (name === 'online' ? parameters.get('game') : null);

export const isProjector = ({ name, parameters }: Route) => name === 'online' && parameters.get('view') === 'projector';

export const isHome = ({ name, parameters }: Route) => name === 'online' && String(parameters) === '';

const isPlayingAt = (route: Route, games: readonly OwnGame[]) =>
  games.some((game) => game.id === gameAt(route) && isUnfinished(game) && game.summary?.status !== 'waiting');

/** A tournament's page takes its entrants to their games itself. */
const isItsTournament = ({ name, parameters }: Route, { summary }: OwnGame) =>
  name === 'online' && parameters.has('tournament') && parameters.get('tournament') === summary?.tournament;

/** Only from a screen where nothing can be under way: the home, or for a tournament's game also any list or idle table. */
export function goesByItself(route: Route, game: OwnGame, games: readonly OwnGame[]): boolean {
  if (!isLive(game) || game.id === gameAt(route) || isItsTournament(route, game)) return false;
  if (isHome(route)) return true;
  // A recovery code is shown only once, and a sign-in may be half done.
  const isOwnPage = route.parameters.get('show') === 'me' || route.parameters.has('code');
  return route.name === 'online' && !!game.summary?.tournament && !isOwnPage && !isPlayingAt(route, games);
}

/** The game that a note on that screen should lead to. `challenges` are the ids of those that have just come. */
export function wantedAt(route: Route, games: readonly OwnGame[], challenges: readonly string[]): OwnGame | undefined {
  if (isHome(route)) return undefined;
  // No stranger may cover the clocks of a game in play.
  const undisturbed = isPlayingAt(route, games);
  return games.find((game) => {
    if (game.id === gameAt(route) || isItsTournament(route, game)) return false;
    return isLive(game) || (game.due === 'answer' && challenges.includes(game.id) && !undisturbed);
  });
}
