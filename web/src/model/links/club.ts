/** The addresses of a server's players, lists and tournaments. */
import { linkTo } from '../../lib/router/router.svelte';

export type ClubList = 'me' | 'leaderboard' | 'watch' | 'tournaments';

export const clubLink = (show: ClubList) => linkTo('online', { show });

export const playerLink = (player: string) => linkTo('online', { player });

/** The online home, set to challenge that player. */
export const challengeLink = (opponent: string) => linkTo('online', { opponent });

/** Signs a device in, once its user has agreed. */
export const codeLink = (code: string) => linkTo('online', { code });

export const tournamentLink = (tournament: string) => linkTo('online', { tournament });

export const projectorLink = (tournament: string) => linkTo('online', { tournament, view: 'projector' });
