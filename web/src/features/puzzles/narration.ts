/** A puzzle in words. Every figure is the solver's, and every claim and capture the core's. */
import { opponentOf } from '../../core/core';
import type { Outcome, Piece, Placement } from '../../core/types';
import { handAdvice, type Remark } from '../../table/advice';
import { t } from '../../lib/messages/messages.svelte';
import type { Attempt } from './attempt.svelte';
import { numberOf, type Puzzle } from './collection';

/** "Seal 12" */
export const nameOf = (puzzle: Puzzle) => `${t(`puzzle.theme.${puzzle.theme}`)} ${numberOf(puzzle)}`;

/** "Seal · Hard" */
export const kindOf = ({ theme, difficulty }: Puzzle) =>
  `${t(`puzzle.theme.${theme}`)} · ${t(`puzzle.difficulty.${difficulty}`)}`;

export const spaced = (move: string) => move.replaceAll(',', ' ');

export const threatenedIn = ({ puzzle, start }: Attempt): Piece[] =>
  start.pieces.filter(({ move }) => puzzle.threatened?.includes(move));

/** In a packing the opponent has finished, so the margin says how much must be built. */
const packable = ({ puzzle, start, player }: Attempt) =>
  start.score[player] - start.score[opponentOf(player)] + puzzle.margin;

const resultOf = (margin: number) => ({
  result: margin === 0 ? 'draw' : margin > 0 ? 'win' : 'loss',
  margin: Math.abs(margin),
});

function taskOf(attempt: Attempt): string {
  const { theme } = attempt.puzzle;
  if (theme === 'escape') return t('puzzle.task.escape', { kinds: threatenedIn(attempt).map(({ kind }) => kind) });
  return theme === 'pack' ? t('puzzle.task.pack', { count: packable(attempt) }) : t(`puzzle.task.${theme}`);
}

const factsOf = ({ mover, built, gained, captured }: Outcome) => ({
  colour: mover,
  kind: built.kind,
  squares: spaced(built.move),
  effect: captured.length > 0 ? 'capture' : gained.length > 0 ? 'claim' : 'none',
  pieces: captured,
  count: gained.length,
});

const answerIn = (outcome: Outcome) => t('puzzle.answer', factsOf(outcome));

export const lineOf = (outcome: Outcome) => t('puzzle.line', factsOf(outcome));

export function headlineOf(attempt: Attempt): string {
  const { phase, puzzle, loss, controller } = attempt;
  if (phase === 'wrong') return t('puzzle.loses', { count: loss });
  if (phase === 'solved') return t('puzzle.solved');
  if (phase === 'showing' || phase === 'shown') return t('puzzle.theSolution');
  if (controller.table.turns.length > 0) return t('puzzle.keepGoing');
  return puzzle.theme === 'pack'
    ? t('puzzle.packGoal', { count: packable(attempt) })
    : t('puzzle.goal', { theme: puzzle.theme, margin: puzzle.margin });
}

function refutationOf(attempt: Attempt): string {
  const { puzzle, loss, sinceDecision } = attempt;
  if (puzzle.theme === 'pack')
    return t('puzzle.packedLess', { most: packable(attempt) - loss, all: packable(attempt) });
  const [, answer] = sinceDecision;
  return `${t('puzzle.nowResult', resultOf(puzzle.margin - loss))} ${answer ? answerIn(answer) : ''}`.trim();
}

function promptOf(attempt: Attempt): string {
  const { puzzle, player, start, controller } = attempt;
  const { turns, position } = controller.table;
  const latest = turns.at(-1);
  if (!latest) return `${t('puzzle.toPlay', { colour: player })}. ${taskOf(attempt)}`;
  if (puzzle.theme === 'pack')
    return t('puzzle.toGo', { count: packable(attempt) - start.score[player] + position.score[player] });
  return `${latest.mover === player ? t('puzzle.yourTurnAgain') : answerIn(latest)} ${t('puzzle.findNext')}`;
}

/** What the player should know or do next. */
export function adviceOf(attempt: Attempt): Remark {
  const { phase, puzzle, controller } = attempt;
  if (phase === 'thinking') return handAdvice(controller) ?? { text: promptOf(attempt) };
  if (phase === 'wrong') return { text: refutationOf(attempt), tone: 'bad' };
  if (!attempt.isOver) return { text: '' };
  const text =
    puzzle.theme === 'pack'
      ? t('puzzle.packed', { count: packable(attempt) })
      : t('puzzle.finalResult', resultOf(puzzle.margin));
  return { text, tone: phase === 'solved' ? 'good' : undefined };
}

export function hintOf({
  hints,
  best: { kind, move },
}: {
  hints: number;
  best: Pick<Placement, 'kind' | 'move'>;
}): string {
  return hints === 1 ? t('puzzle.hintKind', { kind }) : t('puzzle.hintPlace', { kind, squares: spaced(move) });
}
