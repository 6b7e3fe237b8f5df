import { t } from '../../lib/messages/messages.svelte';
import { router } from '../../lib/router/router.svelte';
import type { App } from '../../model/app.svelte';
import type { Outbox } from './play/session.svelte';

/** Keeps a game's unsent move with its seat, where any tab and any later page finds it. */
export function outboxOf({ seats, storage }: Pick<App, 'seats' | 'storage'>, game: string): Outbox {
  return {
    get move() {
      return seats.latest(game)?.unsent;
    },
    get attended() {
      return router.route.name === 'online' && router.route.parameters.get('game') === game;
    },
    put(unsent) {
      const seat = seats.latest(game);
      if (seat) seats.save(game, { ...seat, unsent });
    },
    settle({ turn, move }, failure) {
      const seat = seats.latest(game);
      if (seat?.unsent?.turn === turn && seat.unsent.move === move) seats.save(game, { ...seat, unsent: undefined });
      if (failure && !this.attended) storage.tell(t('online.away.notPlayed', { cause: failure }));
    },
  };
}
