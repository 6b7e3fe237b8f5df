/** A game's numbered events, folded into what they have come to. Whether the moves are legal is for the core to say. */
import { t } from '../../../lib/messages/messages.svelte';
import { AGREED_DRAW } from '../../../core/result';
import type { ByColour, Colour, EarlyResult, MatchRecord } from '../../../core/types';
import { isolated } from '../../../lib/words';
import { withMove } from '../../../model/games/savedGame';
import type { GameEvent, Player } from '../net/protocol';

type Of<Kind> = Extract<GameEvent, { kind: Kind }>;

export interface Offer {
  /** Its event's. */
  number: number;
  by: Colour;
  what: Of<'offer'>['what'] | 'draw';
}

export interface Story {
  /** The number of the latest event. */
  last: number;
  /** Null for a free seat. */
  names: ByColour<string | null>;
  /** Null for a guest too. */
  players: ByColour<Player | null>;
  rounds: string[][];
  /** By round and by move: the milliseconds that the mover had left after it. */
  timeLeft: (number | null)[][];
  /** The number that the next move must carry. */
  turn: number;
  /** Who has ever moved. */
  moved: ByColour<boolean>;
  /** The offers made during this turn, which can't be made again. */
  asked: Offer[];
  offer: Offer | null;
  ending: Of<'end'> | null;
  /** The rematch's id. */
  next: string | null;
}

export const UNBEGUN: Story = {
  last: 0,
  names: { dark: null, light: null },
  players: { dark: null, light: null },
  rounds: [[]],
  timeLeft: [[]],
  turn: 1,
  moved: { dark: false, light: false },
  asked: [],
  offer: null,
  ending: null,
  next: null,
};

function changesBy(event: GameEvent, { names, players, rounds, timeLeft, moved, asked, offer }: Story): Partial<Story> {
  switch (event.kind) {
    case 'seated':
      return { names: { ...names, [event.by]: event.name }, players: { ...players, [event.by]: event.player } };
    case 'move':
      return {
        rounds: withMove(rounds, event.move),
        timeLeft: timeLeft.with(-1, [...(timeLeft.at(-1) ?? []), event.left ?? null]),
        moved: { ...moved, [event.by]: true },
        turn: event.turn + 1,
        asked: [],
        // People offer a draw and then move.
        offer: offer?.what === 'draw' && offer.by === event.by ? offer : null,
      };
    case 'round':
      return { rounds: [...rounds, []], timeLeft: [...timeLeft, []], offer: null };
    case 'offer':
    case 'draw-offer': {
      const made: Offer = { number: event.number, by: event.by, what: event.kind === 'offer' ? event.what : 'draw' };
      return { offer: made, asked: [...asked, made] };
    }
    case 'declined':
      return { offer: null };
    case 'takeback': {
      const kept = Math.max(0, (rounds.at(-1)?.length ?? 0) - event.moves);
      const shortened = <T>(all: T[][]) => all.with(-1, all.at(-1)?.slice(0, kept) ?? []);
      return { rounds: shortened(rounds), timeLeft: shortened(timeLeft), turn: event.turn + 1, asked: [], offer: null };
    }
    case 'end':
      return { ending: event, offer: null };
    case 'rematch':
      return { next: event.next, offer: null };
    case 'time-given':
    case 'unknown':
      return {};
  }
}

/** Events that the story already has are passed over. Returns null if one is missing. */
export function fold(story: Story, events: readonly GameEvent[]): Story | null {
  for (const event of events) {
    if (event.number > story.last + 1) return null;
    if (event.number > story.last) story = { ...story, ...changesBy(event, story), last: event.number };
  }
  return story;
}

/** No event says that a guest's seat has become a player's, or that a player has been renamed. */
export function withPlayers(story: Story, players: Story['players']): Story {
  const nameOf = (colour: Colour) => players[colour]?.name ?? story.names[colour];
  return { ...story, players, names: { dark: nameOf('dark'), light: nameOf('light') } };
}

export const hasBegun = ({ names }: Story) => names.dark !== null && names.light !== null;

/** For use in a sentence. */
export const nameIn = ({ names }: Story, colour: Colour) => isolated(names[colour] || t('online.nameless', { colour }));

export const statusOf = (story: Story) => (story.ending ? 'over' : hasBegun(story) ? 'playing' : 'waiting');

function earlyResultOf({ reason, winner }: Of<'end'>): EarlyResult | null {
  if (reason === 'agreed') return AGREED_DRAW;
  return winner && reason !== 'score' && reason !== 'cancelled' ? { ending: reason, winner } : null;
}

export const recordOf = (rules: string, { rounds, ending }: Story): MatchRecord => ({
  rules,
  rounds,
  earlyResult: ending && earlyResultOf(ending),
});
