import { t } from '../../../lib/messages/messages.svelte';
import { sure, type Core } from '../../../core/core';
import type { Colour, Match, MatchRecord, Outcome, Piece, Position } from '../../../core/types';
import type { MatchView } from '../../../table/match/matchView';
import { withMove } from '../../../model/games/savedGame';
import { Table, type Declaring } from '../../../table/table.svelte';
import { isolated } from '../../../lib/words';
import type { Terms } from '../net/protocol';
import type { Session } from './session.svelte';
import { nameIn, recordOf, type Offer } from './story';

/**
 * A session's game as a table. It shows an unconfirmed move at once. The server begins each round straight after the
 * last, so the table stays on the finished one until the person goes on.
 */
export class OnlineGame extends Table implements MatchView {
  readonly session: Session;
  readonly terms: Terms;
  readonly record: MatchRecord = $derived.by(() => this.#recordShown());
  readonly match: Match = $derived.by(() => sure(this.core.bridge.viewMatch(this.record)));

  /** How many rounds the person has gone on to. */
  #roundsEntered: number;
  #declaring = $state.raw<Declaring | null>(null);
  #before: { text: string; turns: number; person: Colour | null };

  constructor(core: Core, session: Session, terms: Terms) {
    super(core);
    this.session = session;
    this.terms = terms;
    // A player who comes back may have missed the end of the last round.
    this.#roundsEntered = $state(Math.max(1, session.story.rounds.length - (session.seat && !session.pending ? 1 : 0)));
    this.#before = this.#look();
  }

  get position(): Position {
    return this.match.position;
  }

  get turns(): readonly Outcome[] {
    return this.match.turns;
  }

  get previews(): boolean {
    return this.terms.previews;
  }

  get you(): Colour | null {
    return this.session.seat;
  }

  override get mover(): Colour | null {
    return this.session.story.ending ? null : this.position.toMove;
  }

  get person(): Colour | null {
    return this.session.yourTurn && !this.lingering ? this.you : null;
  }

  /** The next round has begun, and the board still shows the last. */
  get lingering(): boolean {
    const { rounds, ending } = this.session.story;
    return !ending && this.#roundsEntered < rounds.length && !this.#movedThisRound;
  }

  get hasTakebacks(): boolean {
    return !this.terms.rated && !this.terms.tournament;
  }

  get canAskTakeback(): boolean {
    return this.hasTakebacks && this.#movedThisRound && this.#mayOffer('takeback');
  }

  get canOfferDraw(): boolean {
    return !this.isUnplayed && this.#mayOffer('draw');
  }

  get canGiveTime(): boolean {
    return !!this.you && !this.session.story.ending && !!this.terms.clock && !this.terms.tournament;
  }

  /** One of the players has yet to move. */
  get isUnplayed(): boolean {
    const { moved, ending } = this.session.story;
    return !ending && !(moved.dark && moved.light);
  }

  /** Not against a clock that runs in minutes, and not where the players chose to see captures unaided. */
  get canTryMoves(): boolean {
    return !!this.you && !this.terms.clock && this.previews && this.mover !== null;
  }

  nameOf(colour: Colour): string {
    return nameIn(this.session.story, colour);
  }

  roleOf(colour: Colour): string {
    return colour === this.you ? t('online.you') : isolated(this.session.story.names[colour] ?? '');
  }

  goOn(): void {
    this.#roundsEntered = this.session.story.rounds.length;
    this.follow();
  }

  /** To be called after each change to the session. A piece in hand stays there unless the board or the turn changed. */
  follow(captured?: Piece[]): void {
    if (this.#movedThisRound || this.session.pending) this.#roundsEntered = this.session.story.rounds.length;
    const [before, now] = [this.#before, this.#look()];
    this.#before = now;
    if (now.text === before.text && now.person === before.person) return;
    this.#declaring = null;
    if (now.text === before.text) this.changed(this.justCaptured);
    else this.changed(captured ?? (now.turns === before.turns + 1 ? this.turns.at(-1)?.captured : []));
  }

  protected get declaring(): Declaring | null {
    return this.#declaring;
  }

  protected declare(declaring: Declaring, captured: Piece[]): void {
    this.#declaring = declaring;
    this.changed(captured);
  }

  protected finish({ turn }: Outcome, captured: Piece[]): void {
    this.session.move(turn);
    this.follow(captured);
  }

  #mayOffer(what: Offer['what']): boolean {
    const { story, seat, pending } = this.session;
    const isRepeat = story.asked.some((offer) => offer.by === seat && offer.what === what);
    return !!seat && !story.ending && !story.offer && !isRepeat && !pending;
  }

  get #movedThisRound(): boolean {
    return this.session.match?.turns.some(({ mover }) => mover === this.you) ?? false;
  }

  #look() {
    return { text: this.position.key.text, turns: this.turns.length, person: this.person };
  }

  #recordShown(): MatchRecord {
    const { story, pending } = this.session;
    const record = recordOf(this.terms.rules, story);
    if (this.lingering) return { ...record, rounds: record.rounds.slice(0, -1) };
    return pending ? { ...record, rounds: withMove(record.rounds, pending.move) } : record;
  }
}
