/** What the browser keeps of its online games: the seats, and each finished game in My games. */
import * as v from 'valibot';
import { t } from '../../lib/messages/messages.svelte';
import type { App } from '../../model/app.svelte';
import { opponentOf } from '../../core/core';
import type { Colour } from '../../core/types';
import { newGame, type SavedGame } from '../../model/games/savedGame';
import { entryOf } from '../../model/games/entry';
import { secretSchema, type Seat, type Seats } from '../../model/seats.svelte';
import type { Connection } from './net/connection.svelte';
import { lookReply, plainReply, type Mine, type Summary } from './net/protocol';
import type { Session } from './play/session.svelte';
import { recordOf, statusOf } from './play/story';

const MAX_GAMES_IN_LOOK = 50;

export const newSeat = (secret: string | null, colour: Colour | null, status: Seat['status'] = 'waiting'): Seat => ({
  secret,
  colour,
  status,
  position: null,
  playedAt: Date.now(),
});

/** Takes the seat that a link has brought from another device. Returns why not, if it can't. */
export function receiveSeat(seats: Seats, game: string, secret: string): string | null {
  if (!v.is(secretSchema, secret)) return t('online.seat.damaged');
  const held = seats.latest(game);
  if (held?.secret === secret) return null;
  if (held?.colour) return t('online.seat.held');
  seats.save(game, newSeat(secret, null));
  return null;
}

/** The same secret or player holds the other colour in a rematch. Only once, or one that was cancelled would come back. */
function keepRematch(seats: Seats, game: string, next: string): void {
  const seat = seats.latest(game);
  if (!seat?.colour || seat.next === next) return;
  if (!seats.latest(next)?.colour)
    seats.save(next, { ...newSeat(seat.secret, opponentOf(seat.colour), 'playing'), player: seat.player });
  if (!seats.unsaved.has(next)) seats.save(game, { ...seat, next });
}

/** Asks how those games stand, and brings their seats up to date. Null is a game that the server doesn't have. */
export async function lookUp(seats: Seats, connection: Connection, games: readonly string[]) {
  const summaries = new Map<string, Summary | null>();
  for (let start = 0; start < games.length; start += MAX_GAMES_IN_LOOK) {
    const batch = games.slice(start, start + MAX_GAMES_IN_LOOK);
    const { value } = await connection.request({ type: 'look', games: batch }, lookReply);
    if (!value) break;
    for (const game of batch) {
      const summary = value.games.find(({ id }) => id === game) ?? null;
      summaries.set(game, summary);
      const [seat, status] = [seats.latest(game), summary?.status ?? 'over'];
      if (seat && status !== seat.status) seats.save(game, { ...seat, status });
      if (summary?.next) keepRematch(seats, game, summary.next);
    }
  }
  return summaries;
}

/** Follows this browser's games through rematches that it has not seen, until it has a seat in the wanted one. */
export async function findRematch(seats: Seats, connection: Connection, wanted: string): Promise<void> {
  const asked = new Set<string>();
  while (!seats.get(wanted)?.colour) {
    const games = seats.all.filter(({ game, colour, next }) => colour && !next && !asked.has(game));
    if (games.length === 0) return;
    for (const { game } of games) asked.add(game);
    await lookUp(
      seats,
      connection,
      games.map(({ game }) => game),
    );
  }
}

/** Makes this browser's seats that player's, and forgets those of anybody who is no longer signed in. */
export async function adoptSeats(seats: Seats, connection: Connection, player: string | null): Promise<void> {
  seats.refresh();
  for (const seat of seats.all) if (seat.player && seat.player !== player) seats.remove(seat.game);
  if (!player) return;
  const claimed = new Set<string>();
  const settled = new Set<string>();
  for (;;) {
    const games = seats.ofGuest.flatMap(({ game, colour }) => (colour && !settled.has(game) ? game : []));
    // A secret is given up only after a look, which hands it on to any rematch that began before the claim.
    const summaries = await lookUp(seats, connection, games);
    if (summaries.size === 0) return;
    for (const [game, summary] of summaries) {
      const seat = seats.latest(game);
      const holder = seat?.colour && summary?.players[seat.colour];
      if (seat?.secret && summary && !holder && !claimed.has(game)) {
        claimed.add(game);
        await connection.request({ type: 'claim', game, secret: seat.secret }, plainReply);
        continue;
      }
      settled.add(game);
      if (seat && holder?.id === player) seats.save(game, { ...seat, secret: null, player });
    }
  }
}

/** Given all of the player's unfinished games, notes which have ended on another device. */
export function keepMine(seats: Seats, unfinished: readonly Mine[]): void {
  for (const { game } of seats.open) {
    const seat = seats.latest(game);
    if (!seat?.player || unfinished.some(({ id }) => id === game)) continue;
    if (seat.status === 'waiting') seats.remove(game);
    else seats.save(game, { ...seat, status: 'over' });
  }
}

/** To be called after each change to the session. */
export function keepUp(app: App, session: Session): void {
  const { seats } = app;
  const { id, secret, seat: colour, story, match, fault } = session;
  const held = seats.latest(id);
  if (fault?.kind === 'expired' || story.ending?.reason === 'cancelled') return seats.remove(id);
  // The secret is kept, as the database may only be the wrong one for a while.
  if (fault?.kind === 'missing' && held) return void seats.save(id, { ...held, status: 'over' });
  if (!match) return;
  if (!colour) {
    const opensNothing = held?.secret === secret && !held.colour && session.watching && session.joining === null;
    if (opensNothing || held?.player) seats.remove(id);
    return;
  }
  const player = held?.player ?? (secret ? undefined : story.players[colour]?.id);
  // An old game from the profile would join My games as if it had been played today.
  if (!secret && (!player || (!held && story.ending))) return;
  const status = statusOf(story);
  const position = match.position.key;
  if (held?.colour !== colour || held.status !== status || held.position?.text !== position.text)
    seats.save(id, { ...held, secret: player ? null : secret, player, colour, status, position, playedAt: Date.now() });
  if (story.next) keepRematch(seats, id, story.next);
  if (story.ending) keepFinished(app, session, colour);
}

function keepFinished({ library, level }: App, { id, terms, story, match }: Session, seat: Colour): void {
  if (!terms || !match || library.listed.some(({ game }) => game.online?.id === id)) return;
  // Drawn from the id, so that two tabs, or a device that imports another's games, keep one copy.
  let number = [...id].reduce((hash, letter) => (hash * 131 + letter.charCodeAt(0)) % 2 ** 31, 0);
  while (library.uses(number)) number = (number + 1) % 2 ** 31;
  const game: SavedGame = {
    ...newGame({ level, rules: terms.rules, previews: terms.previews }),
    ...recordOf(terms.rules, story),
    ...(terms.clock && { clock: terms.clock, timeLeft: story.timeLeft }),
    id: number,
    start: null,
    online: { id, seat, name: story.names[seat] ?? '', opponent: story.names[opponentOf(seat)] ?? '' },
  };
  library.save(entryOf(game, match, Date.now()));
}
