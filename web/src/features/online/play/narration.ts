/** An online game in words. */
import { opponentOf } from '../../../core/core';
import type { Colour } from '../../../core/types';
import { resultOf, standingOf, storyOf } from '../../../table/match/narration';
import { handAdvice, type Remark } from '../../../table/advice';
import type { Controller } from '../../../table/controller.svelte';
import { counted } from '../../../lib/words';
import type { OnlineGame } from './onlineGame.svelte';
import type { News } from './session.svelte';

const wasCancelled = ({ session }: OnlineGame) => session.story.ending?.reason === 'cancelled';

export const outcomeOf = (game: OnlineGame) => (wasCancelled(game) ? 'The game is cancelled' : resultOf(game));

export function reasonOf(game: OnlineGame): string {
  // The server doesn't say whether a player called it off, or it did so itself.
  if (wasCancelled(game) && game.terms.clock)
    return 'It was called off, or left waiting too long, before both players had moved. It has no result.';
  if (wasCancelled(game)) return 'It was called off before both players had moved, so it has no result.';
  return storyOf(game);
}

export function subtitleOf(game: OnlineGame): string {
  const { watchers } = game.session.present;
  return [standingOf(game), watchers > 0 ? `${watchers} watching` : ''].filter(Boolean).join(' · ') || 'Online';
}

export function headlineOf(game: OnlineGame): string {
  const { mover, you, session } = game;
  if (session.pending) return session.live ? 'Sending your move…' : 'Move not sent yet';
  if (!mover) return outcomeOf(game);
  return mover === you ? 'Your turn' : `${game.nameOf(mover)}’s turn`;
}

/** For the browser's tab. */
export function cueOf({ session, you }: OnlineGame): string | undefined {
  const { offer } = session.story;
  if (you && offer && offer.by !== you) return offer.what === 'takeback' ? '● Takeback?' : '● Rematch?';
  return session.yourTurn ? '● Your turn' : undefined;
}

/** `stored` is whether an unsent move would outlast the page. */
export function adviceOf(controller: Controller<OnlineGame>, touch: boolean, stored: boolean): Remark {
  const game = controller.table;
  const { story, pending, live, present, clocks } = game.session;
  if (pending && live) return { text: '' };
  if (pending && stored) return { text: 'It is kept, and goes as soon as the connection is back.', tone: 'bad' };
  if (pending) return { text: 'It goes as soon as the connection is back. Keep this page open.', tone: 'bad' };
  if (story.ending) return { text: reasonOf(game) };
  const onHand = handAdvice(controller, touch);
  if (onHand) return onHand;
  if (game.canPlace)
    return { text: `Pick ${game.position.cathedralDue ? 'the cathedral' : 'a building'} from your supply.` };
  if (!game.mover) return { text: '' };
  if (!game.you) return { text: 'You are watching.' };
  if (live && !present[opponentOf(game.you)]) {
    return { text: `They are away${clocks?.running ? ', and their clock is running' : '. The game waits for them'}.` };
  }
  return {
    text: clocks && !(story.moved.dark && story.moved.light) ? 'The clocks start once you have both moved.' : '',
  };
}

/** `offerer` made the offer that stood before this news. Null for what the page shows in some other way. */
export function tell(game: OnlineGame, news: News, offerer: Colour | null): string | null {
  if (!('by' in news)) return null;
  const own = news.by === game.you;
  const who = own ? 'You' : game.nameOf(news.by);
  switch (news.kind) {
    case 'came':
      return own ? null : `${who} is here.`;
    case 'left':
      return own ? null : `${who} has left.`;
    case 'declined':
      // The server withdraws a rematch for a player who has gone.
      if (news.by === offerer) return own ? 'Your offer is withdrawn.' : `${who}’s offer is withdrawn.`;
      return `${who} declined the offer.`;
    case 'takeback':
      return `${who} took back ${counted(news.moves, 'move')}.`;
    default:
      return null;
  }
}
