import * as v from 'valibot';
import { opponentOf, sure, type Core } from '../../core/core';
import { earlyResultSchema } from '../../core/result';
import { COLOURS, type Attempt, type Match } from '../../core/types';
import { t } from '../../lib/messages/messages.svelte';
import { timeControlSchema } from '../clock';
import { levelSchema, settingsSchema } from '../settings';

const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31));

export function savedGameSchema(core: Core) {
  return v.object({
    ...v.pick(settingsSchema(core), ['rules', 'previews']).entries,
    level: levelSchema(core),
    /** Tells games apart, and seeds the computer. */
    id: whole,
    /** The computer's colour, or null for two people. */
    computer: v.nullable(v.picklist(COLOURS)),
    /** The position string of a set-up position, from which a single round is played. */
    start: v.nullable(v.string()),
    rounds: v.pipe(v.array(v.array(v.string())), v.minLength(1)),
    earlyResult: v.nullable(earlyResultSchema),
    /** For a finished online game: its id on the server, this browser's colour, and the two names. */
    online: v.optional(
      v.object({ id: v.string(), seat: v.picklist(COLOURS), name: v.optional(v.string()), opponent: v.string() }),
    ),
    /** Under declared captures: a building that stands while its turn goes on, and the pieces taken so far. */
    declaring: v.nullable(v.object({ move: v.string(), taken: v.array(v.string()) })),
    /** How many turns the round had when "Build out" was pressed. */
    builtOutFrom: v.nullable(whole),
    /** The finished game that this one was taken back from. */
    retryOf: v.optional(whole),
    /** The person has had a hint, or has taken a move back. */
    helped: v.optional(v.boolean()),
    /** Of two people at one screen. Either may be empty. */
    names: v.optional(v.object({ dark: v.string(), light: v.string() })),
    clock: v.optional(timeControlSchema),
    /** By round and by turn: the milliseconds on the mover's clock after it, if it was running. */
    timeLeft: v.optional(v.array(v.array(v.nullable(whole)))),
    /** The milliseconds that the present turn had taken when the clock was last stopped. */
    spent: v.optional(whole),
  });
}

export type SavedGame = v.InferOutput<ReturnType<typeof savedGameSchema>>;

/** The colour of the one person at this screen. */
export const ownColour = ({ computer, online }: SavedGame) => online?.seat ?? (computer && opponentOf(computer));

/** The match that a saved game holds, or where the game breaks the rules. */
export function replay({ bridge }: Core, game: SavedGame): Attempt<Match> {
  const match = bridge.viewMatch(game);
  if (!match.value || !game.declaring) return match;
  const { move } = game.declaring;
  const { phase, position } = match.value;
  if (phase === 'playing' && bridge.previewTurn(position.key, move).value?.built.move === move) return match;
  return { error: t('games.badDeclaration') };
}

export const newId = () => Math.floor(Math.random() * 2 ** 31);

/** For two people, unless it says otherwise. */
export function newGame(options: Pick<SavedGame, 'level' | 'rules' | 'previews'> & Partial<SavedGame>): SavedGame {
  const fresh = { computer: null, start: null, rounds: [[]], earlyResult: null, declaring: null, builtOutFrom: null };
  return { id: newId(), ...fresh, ...options };
}

/** The same players and terms with colours changed, as the colours decide who starts. A handicap goes with its person. */
export function rematchOf({ bridge }: Core, game: SavedGame): SavedGame {
  const { level, previews, start, computer, names, clock } = game;
  return newGame({
    level,
    previews,
    start,
    // A set-up position may be in the middle of a head start.
    rules: start ? game.rules : sure(bridge.swapColours(game.rules)),
    computer: computer && opponentOf(computer),
    names: names && { dark: names.light, light: names.dark },
    clock,
  });
}

/** Whether they are one game, and `later` has all that happened in `earlier`. */
export function includes(later: SavedGame, earlier: SavedGame): boolean {
  function story({ online, rules, start, computer, level, rounds, earlyResult }: SavedGame): string {
    const end = earlyResult ? [earlyResult.winner ?? earlyResult.ending] : [];
    return [online?.id, rules, start, computer, computer && level, ...rounds.flat(), ...end, ''].join('\n');
  }
  return story(later).startsWith(story(earlier));
}

export const withMove = (rounds: string[][], move: string) => rounds.with(-1, [...(rounds.at(-1) ?? []), move]);
