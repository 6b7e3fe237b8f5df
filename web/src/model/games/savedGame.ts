import * as v from 'valibot';
import { opponentOf, type Core } from '../../core/core';
import { earlyResultSchema } from '../../core/result';
import { COLOURS, type Attempt, type Match } from '../../core/types';
import { settingsSchema, type Settings } from '../settings';
import { t } from '../../lib/messages/messages.svelte';

const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31));

export function savedGameSchema(core: Core) {
  return v.object({
    ...v.pick(settingsSchema(core), ['level', 'rules', 'previews']).entries,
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
    /** Each player's time for a round, and what a move adds, in seconds. */
    clock: v.optional(v.object({ seconds: whole, increment: whole })),
    /** By round and by move: the milliseconds on the mover's clock after it. */
    timeLeft: v.optional(v.array(v.array(v.nullable(whole)))),
    /** Under declared captures: a building that stands while its turn goes on, and the pieces taken so far. */
    declaring: v.nullable(v.object({ move: v.string(), taken: v.array(v.string()) })),
    /** How many turns the round had when "Build out" was pressed. */
    builtOutFrom: v.nullable(whole),
    /** The finished game that this one was taken back from. */
    retryOf: v.optional(whole),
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

export function newGame({ opponent, colour, level, rules, previews }: Settings): SavedGame {
  const drawn = Math.random() < 0.5 ? 'dark' : 'light';
  return {
    id: newId(),
    computer: opponent === 'computer' ? opponentOf(colour === 'random' ? drawn : colour) : null,
    level,
    rules,
    previews,
    start: null,
    rounds: [[]],
    earlyResult: null,
    declaring: null,
    builtOutFrom: null,
  };
}

/** The same players and rules with colours changed, as the colours decide who starts. */
export function rematchOf(game: SavedGame, level = game.level): SavedGame {
  const opponent = game.computer ? 'computer' : 'person';
  return { ...newGame({ ...game, level, opponent, colour: game.computer ?? 'dark' }), start: game.start };
}

/** Whether they are one game, and `later` has all that happened in `earlier`. */
export function includes(later: SavedGame, earlier: SavedGame): boolean {
  function story({ online, rules, start, computer, level, rounds, earlyResult }: SavedGame): string {
    const end = earlyResult ? [earlyResult.winner] : [];
    return [online?.id, rules, start, computer, computer && level, ...rounds.flat(), ...end, ''].join('\n');
  }
  return story(later).startsWith(story(earlier));
}

export const withMove = (rounds: string[][], move: string) => rounds.with(-1, [...(rounds.at(-1) ?? []), move]);
