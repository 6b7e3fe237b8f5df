import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import * as v from 'valibot';
import type { Core } from '../core/core';
import { COLOURS, type Position } from '../core/types';
import type { Storage } from '../lib/storage/storage.svelte';
import { blocked, full, type Slot } from '../lib/storage/slot';

export const secretSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32,64}$/));

/** `turn` is the server's number for the turn, and `position` the text of the position in which it was chosen. */
const unsentSchema = v.object({ turn: v.number(), move: v.string(), position: v.string() });

const seatSchema = v.object({
  /** Null for a player's seat, which the cookie opens. */
  secret: v.nullable(secretSchema),
  /** The id of that player. */
  player: v.optional(v.string()),
  /** Null until the server has confirmed the seat. */
  colour: v.nullable(v.picklist(COLOURS)),
  /** These three are as this browser last saw them. */
  status: v.picklist(['waiting', 'playing', 'over']),
  position: v.nullable(v.object({ rules: v.string(), text: v.string() })),
  playedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  /** The rematch, once it has been given a seat of its own. */
  next: v.optional(v.string()),
  /** A move that the server has yet to confirm. */
  unsent: v.optional(unsentSchema),
});

export type UnsentMove = v.InferOutput<typeof unsentSchema>;
export type Seat = v.InferOutput<typeof seatSchema>;

/** In version 1 every seat had a secret. */
export const SEAT_FORMAT = { version: 2, upgrades: { 1: (seat: unknown) => seat }, schema: seatSchema };

/** With this many pieces down, another game is unlikely to have them all by chance. */
const TELLING_PIECES = 4;

/** This browser's seats in online games, by the game's id. Each has its own key, so that damage can cost only one. */
export class Seats {
  /** Those whose secret is only in memory. */
  readonly unsaved = new SvelteSet<string>();
  /** Those whose unsent move is only in memory. */
  readonly unsavedMoves = new SvelteSet<string>();
  /** Newest first. */
  readonly all = $derived.by(() =>
    [...this.#seats].map(([game, seat]) => ({ game, ...seat })).sort((a, b) => b.playedAt - a.playedAt),
  );
  readonly open = $derived(this.all.filter(({ status, colour }) => colour && status !== 'over'));
  /** A player's seats are on the server too, so only these can be lost with the browser's data. */
  readonly ofGuest = $derived(this.all.filter(({ secret }) => secret));

  readonly #seats = new SvelteMap<string, Seat>();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  readonly #slots = new Map<string, Slot<Seat>>();
  readonly #core: Core;
  readonly #storage: Storage;

  constructor(core: Core, storage: Storage) {
    this.#core = core;
    this.#storage = storage;
    this.refresh();
  }

  get(game: string): Seat | undefined {
    return this.#seats.get(game);
  }

  /** Returns whether the way to the seat will outlast the page. */
  save(game: string, seat: Seat): boolean {
    const storedBefore = this.get(game)?.secret === seat.secret && !this.unsaved.has(game);
    const written = this.#slotOf(game).save(seat);
    const stored = written || storedBefore || seat.secret === null;
    this.#seats.set(game, seat);
    if (stored) this.unsaved.delete(game);
    else this.unsaved.add(game);
    if (seat.unsent && !written) this.unsavedMoves.add(game);
    else this.unsavedMoves.delete(game);
    return stored;
  }

  /** The seat as any tab last wrote it. A change must start from this, or it could undo another tab's. */
  latest(game: string): Seat | undefined {
    const slot = this.#slotOf(game);
    if (slot.changedElsewhere) {
      const seat = slot.load();
      if (seat) this.#seats.set(game, seat);
      else this.#seats.delete(game);
      this.unsaved.delete(game);
      this.unsavedMoves.delete(game);
    }
    return this.get(game);
  }

  remove(game: string): void {
    this.#slotOf(game).remove();
    this.#seats.delete(game);
    this.unsaved.delete(game);
    this.unsavedMoves.delete(game);
  }

  /** Takes in what other tabs have written. */
  refresh(): void {
    for (const game of this.#storage.keys.flatMap((key) => /^cathedral\.seat\.([\w-]+)$/.exec(key)?.[1] ?? []))
      this.#slotOf(game);
    for (const game of this.#slots.keys()) this.latest(game);
  }

  /** The game in progress that is at this position, or from which it follows. An empty board is nobody's. */
  gameAt({ pieces }: Position): string | null {
    const found = this.open.find(({ position }) => {
      const live = (position && this.#core.bridge.viewPosition(position).value?.pieces) ?? [];
      const enough = live.length >= TELLING_PIECES || (live.length > 0 && live.length === pieces.length);
      return enough && live.every((one) => pieces.some(({ move, owner }) => move === one.move && owner === one.owner));
    });
    return found?.game ?? null;
  }

  #slotOf(game: string): Slot<Seat> {
    const format = { key: `cathedral.seat.${game}`, ...SEAT_FORMAT };
    const slot = this.#slots.get(game) ?? this.#storage.slot(format, this.#warn);
    this.#slots.set(game, slot);
    return slot;
  }

  /** The usual words for full or blocked storage are about moves, which here are safe on the server. */
  readonly #warn = (message: string) => {
    if (message !== full() && message !== blocked()) this.#storage.warn(message);
  };
}
