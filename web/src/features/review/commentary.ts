/** A review in words. */
import { sure } from '../../core/core';
import type { Outcome } from '../../core/types';
import { handAdvice, type Remark } from '../../table/advice';
import { briefly, capitalised, namedApart } from '../../lib/words';
import { errorOf, type Grade, type GradedMove } from './grades';
import type { Review } from './review.svelte';

export const figure = ({ loss, proven }: Grade) => loss.toFixed(proven ? 0 : 1);

function amount({ controller: { core, table } }: Review, grade: Grade): string {
  const { scoring } = sure(core.bridge.readRules(table.position.key.rules)).values;
  const unit = scoring === 'squares' ? 'square' : 'point';
  return `${grade.proven ? 'exactly' : 'about'} ${figure(grade)} ${unit}${figure(grade) === '1' ? '' : 's'}`;
}

const nameOfBest = ({ built, turn }: Outcome, { best }: Grade) => namedApart([best, { ...built, move: turn }])[0];

export function headlineOf({ move, view, round, rounds }: Review): string {
  if (!move) return rounds.length > 1 ? `Round ${rounds.indexOf(round) + 1}` : 'The start';
  const { mover, built } = move.step.outcome;
  if (view.name === 'played') return `${move.number}. ${capitalised(briefly(built))}`;
  if (view.name === 'better') return move.grade ? `Best: ${nameOfBest(move.step.outcome, move.grade)}` : '';
  return `${move.number}. ${capitalised(mover)} tries again`;
}

function onPlayed(review: Review, { step: { outcome }, grade }: GradedMove): Remark {
  if (!grade) return { text: review.survey.status === 'running' ? 'The engine is on its way here…' : 'Not analysed.' };
  if (grade.isBest) return { text: 'The best move.', tone: 'good' };
  const error = errorOf(grade);
  const better = nameOfBest(outcome, grade);
  if (!error) return { text: `About as good as the engine’s choice, ${better}.` };
  const spared = outcome.turn.split('/')[1];
  const cost = `${spared ? `leaves ${spared} standing and ` : ''}loses ${amount(review, grade)}`;
  return { text: `A ${error.name}: it ${cost}. Better is ${better}, outlined in blue.`, tone: 'bad' };
}

function onTried(review: Review, grade: Grade): Remark {
  if (grade.isBest) return { text: 'Yes, that is the best move.', tone: 'good' };
  if (!errorOf(grade)) return { text: 'Yes, that is about as good as the best move.', tone: 'good' };
  const inGame = review.move?.grade;
  const comparison = inGame && inGame.loss - grade.loss >= 1 ? 'Better than in the game, but it' : 'Not yet: that';
  return { text: `${comparison} loses ${amount(review, grade)}.`, tone: 'bad' };
}

export function remarkOf(review: Review, touch: boolean): Remark {
  const { move, view, controller } = review;
  if (!move) return { text: 'Step through the moves, or pick a turning point.' };
  switch (view.name) {
    case 'played':
      return onPlayed(review, move);
    case 'better':
      return { text: 'The move that was played is outlined in blue.' };
    case 'trying':
      return handAdvice(controller, touch) ?? { text: 'Find the best move. Any that is about as good will do.' };
    case 'judging':
      return { text: 'Weighing your move…' };
    case 'tried':
      return onTried(review, view.grade);
    case 'failed':
      return { text: 'The engine could not weigh that move. Try it again.', tone: 'bad' };
  }
}
