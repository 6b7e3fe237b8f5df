/** Whose move it is, in a few words. */
import { t } from '../../../lib/messages/messages.svelte';
import { shownName } from '../words';
import { opponentIn, type OwnGame } from './ownGames';

export interface Standing {
  text: string;
  /** Whether something waits for the player. */
  due: boolean;
}

/** For the first screen. Null if no game is known to be open. */
export function standingOf(games: readonly OwnGame[]): Standing | null {
  const counted = (fits: (game: OwnGame) => boolean) => games.filter(fits).length;
  const moves = counted(({ due }) => due === 'move');
  const challenges = counted(({ due }) => due === 'answer');
  const theirs = counted(({ summary, colour }) => colour !== null && summary?.status === 'playing');
  if (moves > 0) return { text: t('lobby.turns.yours', { count: moves }), due: true };
  if (challenges > 0) return { text: t('lobby.turns.challenges', { count: challenges }), due: true };
  if (theirs > 0) return { text: t('lobby.turns.theirs', { count: theirs }), due: false };
  const invited = games.some(({ summary, colour }) => colour !== null && summary?.status === 'waiting');
  return invited ? { text: t('online.waiting'), due: false } : null;
}

/** What goes before the tab's title. A table's title says itself whose turn it is there, so it gets only a count. */
export function titlePrefix(games: readonly OwnGame[], atTable: string | null): string {
  const waiting = games.filter(({ id, due }) => due && id !== atTable);
  if (waiting.length === 0) return '';
  const words = t(waiting.some(({ due }) => due === 'move') ? 'online.yourTurn' : 'lobby.own.challenge');
  return `(${waiting.length}) ${atTable ? '' : `${words} · `}`;
}

/** Why the player is wanted at that game. */
export function callTo(game: OwnGame): string {
  const name = shownName(opponentIn(game));
  if (game.due === 'answer') return t('lobby.challenge.from', { name });
  return t(game.due ? 'lobby.call.move' : 'lobby.call.playing', { name });
}
