/** A review in words. */
import { sure } from '../../core/core';
import type { Judgement, Outcome } from '../../core/types';
import { handAdvice, type Remark } from '../../table/advice';
import { briefly, capitalised, namedApart } from '../../lib/words';
import { isError, type GradedMove } from './grades';
import type { Review } from './review.svelte';

export const figure = ({ loss, proven }: Judgement) => loss.toFixed(proven ? 0 : 1);

function amount({ controller: { core, table } }: Review, judgement: Judgement): string {
  const { scoring } = sure(core.bridge.readRules(table.position.key.rules)).values;
  const unit = scoring === 'squares' ? 'square' : 'point';
  return `${judgement.proven ? 'exactly' : 'about'} ${figure(judgement)} ${unit}${figure(judgement) === '1' ? '' : 's'}`;
}

const nameOfBest = ({ built, turn }: Outcome, { best }: Judgement) => namedApart([best, { ...built, move: turn }])[0];

export function headlineOf({ move, view, round, rounds }: Review): string {
  if (!move) return rounds.length > 1 ? `Round ${rounds.indexOf(round) + 1}` : 'The start';
  const { mover, built } = move.step.outcome;
  if (view.name === 'played') return `${move.number}. ${capitalised(briefly(built))}`;
  if (view.name === 'better') return move.judgement ? `Best: ${nameOfBest(move.step.outcome, move.judgement)}` : '';
  return `${move.number}. ${capitalised(mover)} tries again`;
}

function onPlayed(review: Review, { step: { outcome }, judgement }: GradedMove): Remark {
  if (!judgement)
    return { text: review.survey.status === 'running' ? 'The engine is on its way here…' : 'Not analysed.' };
  if (judgement.grade === 'best')
    return { text: judgement.proven ? 'The best move.' : 'The best move found.', tone: 'good' };
  const better = nameOfBest(outcome, judgement);
  if (!isError(judgement))
    return { text: `${judgement.proven ? 'As' : 'About as'} good as the engine’s choice, ${better}.` };
  const spared = outcome.turn.split('/')[1];
  const cost = `${spared ? `leaves ${spared} standing and ` : ''}loses ${amount(review, judgement)}`;
  return { text: `A ${judgement.grade}: it ${cost}. Better is ${better}, outlined in blue.`, tone: 'bad' };
}

function onTried(review: Review, judgement: Judgement): Remark {
  if (judgement.grade === 'best') return { text: 'Yes, that is the best move.', tone: 'good' };
  if (!isError(judgement)) return { text: 'Yes, that is about as good as the best move.', tone: 'good' };
  const inGame = review.move?.judgement;
  const comparison = inGame && inGame.loss - judgement.loss >= 1 ? 'Better than in the game, but it' : 'Not yet: that';
  return { text: `${comparison} loses ${amount(review, judgement)}.`, tone: 'bad' };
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
      return onTried(review, view.judgement);
    case 'failed':
      return { text: 'The engine could not weigh that move. Try it again.', tone: 'bad' };
  }
}
