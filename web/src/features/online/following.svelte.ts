/** One session for each game, whichever screens follow it. */
import { onDestroy, untrack } from 'svelte';
import type { App } from '../../model/app.svelte';
import { keepUp } from './keeping';
import { network } from './net/server';
import { outboxOf } from './outbox';
import { Session } from './play/session.svelte';

/** Time for the next screen to take a session over, so that the opponent doesn't see the player leave. */
const HANDOVER_MS = 1500;

interface Followed {
  session: Session;
  followers: number;
  timer?: ReturnType<typeof setTimeout>;
  stop: () => void;
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const followed = new Map<string, Followed>();

function start(app: App, id: string): Followed {
  let session!: Session;
  const stop = $effect.root(() => {
    session = new Session(app.core, network, id, app.seats.latest(id)?.secret ?? null, outboxOf(app, id));
    session.onChange(() => keepUp(app, session));
    // Another tab may take the seat, give it to the player, or move.
    $effect(() => {
      const { secret, player, unsent } = app.seats.get(id) ?? {};
      if (secret && session.joining === null) untrack(() => session.useSecret(secret));
      if (player) untrack(() => session.dropSecret());
      if (unsent && session.yourTurn) untrack(() => session.takeOver(unsent));
    });
    return () => session.connection.close();
  });
  return { session, followers: 0, stop };
}

/** The game's session, for as long as the calling component lives. */
export function follow(app: App, id: string): Session {
  const known = followed.get(id);
  const game = known && !known.session.fault ? known : start(app, id);
  followed.set(id, game);
  game.followers++;
  clearTimeout(game.timer);
  onDestroy(() => {
    if (--game.followers > 0) return;
    game.timer = setTimeout(() => {
      game.stop();
      if (followed.get(id) === game) followed.delete(id);
    }, HANDOVER_MS);
  });
  return game.session;
}
