/** One list of the games that this browser's seats and its player have, and what is new in it. */
import { opponentOf } from '../../../core/core';
import type { Colour } from '../../../core/types';
import type { Seat } from '../../../model/seats.svelte';
import type { Mine, Summary } from '../net/protocol';

export interface OwnGame {
  id: string;
  /** What this browser keeps of it. A player's game that was never opened here has none. */
  seat: Seat | undefined;
  /** Null if the server has no such game, and undefined until it has answered. */
  summary: Summary | null | undefined;
  colour: Colour | null;
  /** What the game waits for from this player: a move, or the answer to a challenge. */
  due: 'move' | 'answer' | null;
  /** When the running clock falls, by `Date.now`. */
  deadline: number | null;
}

export type PlayersGame = Mine & Pick<OwnGame, 'deadline'>;

function ownGame(id: string, seat: Seat | undefined, mine: PlayersGame | undefined, seen?: Summary | null): OwnGame {
  const summary = mine ?? seen;
  const colour = seat?.colour ?? mine?.seat ?? null;
  const toMove = summary?.status === 'playing' && colour !== null && summary.to_move === colour && !seat?.unsent;
  const toAnswer = mine?.status === 'waiting' && colour === null;
  const due = toMove ? 'move' : toAnswer ? 'answer' : null;
  return { id, seat, summary, colour, due, deadline: mine?.deadline ?? null };
}

/** A running clock can't wait, a challenger may not, and of the moves the one with least time comes first. */
function byUrgency(a: OwnGame, b: OwnGame): number {
  const rank = (game: OwnGame) => (isLive(game) ? 0 : game.due === 'answer' ? 1 : game.due ? 2 : 3);
  const deadline = (game: OwnGame) => (game.due && game.deadline) || Number.MAX_VALUE;
  return rank(a) - rank(b) || Number(!a.due) - Number(!b.due) || deadline(a) - deadline(b);
}

/** The most urgent first, and otherwise the newest. */
export function ownGames(
  seats: readonly (Seat & { game: string })[],
  mine: ReadonlyMap<string, PlayersGame>,
  summaries: ReadonlyMap<string, Summary | null>,
): OwnGame[] {
  const kept = new Map(seats.map((seat) => [seat.game, seat]));
  const ids = [...[...mine.keys()].filter((id) => !kept.has(id)), ...kept.keys()];
  return ids.map((id) => ownGame(id, kept.get(id), mine.get(id), summaries.get(id))).sort(byUrgency);
}

export const isUnfinished = ({ summary, seat }: OwnGame) => summary !== null && (summary ?? seat)?.status !== 'over';

/** In play, and on a clock. */
export const isLive = ({ summary, colour }: OwnGame) =>
  colour !== null && summary?.status === 'playing' && summary.clock !== null;

/** Their name, which a guest may have left empty. Null while anybody could take the seat. */
export function opponentIn({ summary, colour, due }: OwnGame): string | null {
  if (!summary) return null;
  if (due === 'answer') return summary.names.dark ?? summary.names.light;
  return colour && (summary.names[opponentOf(colour)] ?? summary.opponent?.name ?? null);
}

export interface News {
  kind: 'begun' | 'move' | 'answer';
  game: OwnGame;
}

/** What the page only now learns of is no news, unless `before` is `complete`: it held all that the player had. */
export function newsBetween(before: readonly OwnGame[], after: readonly OwnGame[], complete: boolean): News[] {
  const earlier = new Map(before.map((game) => [game.id, game]));
  return after.flatMap((game): News[] => {
    const was = earlier.get(game.id);
    if (!game.summary || (was ? !was.summary : !complete)) return [];
    if (game.colour && game.summary.status === 'playing' && was?.summary?.status !== 'playing')
      return [{ kind: 'begun', game }];
    return game.due && game.due !== was?.due ? [{ kind: game.due, game }] : [];
  });
}
