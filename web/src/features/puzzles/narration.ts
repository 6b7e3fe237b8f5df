/** A puzzle in words. Every figure is the solver's, and every claim and capture the core's. */
import { pieceNames } from '../../core/rulings';
import { opponentOf } from '../../core/core';
import type { Outcome, Piece } from '../../core/types';
import { handAdvice, type Remark } from '../../table/advice';
import { capitalised, counted, listed } from '../../lib/words';
import type { Attempt } from './attempt.svelte';
import type { Theme } from './collection';

export const THEME_BLURBS: Record<Theme, string> = {
  capture: 'Wall in a piece that stands alone, at once or by force.',
  seal: 'Close the right gap with the right building, and keep the ground.',
  escape: 'A building of yours is about to fall. Save it the best way.',
  pack: 'The fight is over. Fit as much as you can into your territory.',
};

const squares = (count: number) => counted(count, 'square');

export const spaced = (move: string) => move.replaceAll(',', ' ');

export const threatenedIn = ({ puzzle, start }: Attempt): Piece[] =>
  start.pieces.filter(({ move }) => puzzle.threatened?.includes(move));

/** In a packing the opponent has finished, so the margin says how much must be built. */
const packable = ({ puzzle, start, player }: Attempt) =>
  start.score[player] - start.score[opponentOf(player)] + puzzle.margin;

function resultOf(margin: number): string {
  return margin === 0 ? 'draw the round' : `${margin > 0 ? 'win' : 'lose'} the round by ${Math.abs(margin)}`;
}

function taskOf(attempt: Attempt): string {
  switch (attempt.puzzle.theme) {
    case 'capture':
      return 'Find the best way to a capture.';
    case 'seal':
      return 'Find the best way to wall off some ground.';
    case 'escape':
      return `Find the best way to save your ${listed(threatenedIn(attempt).map(({ kind }) => kind))}.`;
    case 'pack':
      return `Build ${squares(packable(attempt))} of your supply in your territory.`;
  }
}

/** "the inn on a1 a2 b2, which claims 3 squares" */
function describe({ built, gained, captured }: Outcome): string {
  const placed = `the ${built.kind} on ${spaced(built.move)}`;
  if (captured.length > 0) return `${placed}, which captures ${pieceNames(captured)}`;
  return gained.length > 0 ? `${placed}, which claims ${squares(gained.length)}` : placed;
}

const answerIn = (outcome: Outcome) => `${capitalised(outcome.mover)} answers with ${describe(outcome)}.`;

export const lineOf = (outcome: Outcome) => `${capitalised(outcome.mover)}: ${describe(outcome)}`;

export function headlineOf(attempt: Attempt): string {
  const { phase, puzzle, loss, controller } = attempt;
  if (phase === 'wrong') return `That loses ${squares(loss)}`;
  if (phase === 'solved') return 'Solved!';
  if (phase === 'showing' || phase === 'shown') return 'The solution';
  if (controller.table.turns.length > 0) return 'Right. Keep going';
  return puzzle.theme === 'pack'
    ? `Pack ${squares(packable(attempt))}`
    : `${capitalised(puzzle.theme)}, and win by ${puzzle.margin}`;
}

function refutationOf(attempt: Attempt): string {
  const { puzzle, loss, sinceDecision } = attempt;
  if (puzzle.theme === 'pack')
    return `Now at most ${packable(attempt) - loss} of the ${squares(packable(attempt))} can be built.`;
  const [, answer] = sinceDecision;
  return `With best play you now ${resultOf(puzzle.margin - loss)}. ${answer ? answerIn(answer) : ''}`.trim();
}

function promptOf(attempt: Attempt): string {
  const { puzzle, player, start, controller } = attempt;
  const { turns, position } = controller.table;
  const latest = turns.at(-1);
  if (!latest) return `${capitalised(player)} to play. ${taskOf(attempt)}`;
  if (puzzle.theme === 'pack')
    return `${squares(packable(attempt) - start.score[player] + position.score[player])} to go.`;
  return `${latest.mover === player ? 'It is your turn again.' : answerIn(latest)} Find the next move.`;
}

/** What the player should know or do next. */
export function adviceOf(attempt: Attempt, touch: boolean): Remark {
  const { phase, puzzle, controller } = attempt;
  if (phase === 'thinking') return handAdvice(controller, touch) ?? { text: promptOf(attempt) };
  if (phase === 'wrong') return { text: refutationOf(attempt), tone: 'bad' };
  if (!attempt.isOver) return { text: '' };
  const text =
    puzzle.theme === 'pack'
      ? `That builds ${squares(packable(attempt))}, which is the most that fits.`
      : `With best play from here you ${resultOf(puzzle.margin)}.`;
  return { text, tone: phase === 'solved' ? 'good' : undefined };
}

export function hintOf({ hints, best }: Attempt): string {
  return hints === 1 ? `Use the ${best.kind}.` : `Build the ${best.kind} on ${spaced(best.move)}.`;
}
