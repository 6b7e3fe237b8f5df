/** A review in words. */
import { leaderOf, sure } from '../../core/core';
import type { Judgement, LineName, Outcome } from '../../core/types';
import { capitalised, t } from '../../lib/messages/messages.svelte';
import { briefly, namedApart } from '../../lib/words';
import { handAdvice } from '../../table/advice';
import { figureOf } from '../../table/study/estimate';
import { effectOf } from '../../table/study/narration';
import { reasonInWords } from '../../table/why/reasons';
import { isError, type GradedMove } from './grades';
import type { Review } from './review.svelte';

export interface Sentence {
  text: string;
  /** `good` has the colour of the better move. */
  tone?: 'good' | 'bad' | 'soft';
}

export const lossOf = ({ loss, proven }: Judgement) => `${loss === 0 ? '' : '−'}${figureOf(loss, proven)}`;

/** For a screen reader. */
export function labelOf({ number, step: { outcome }, judgement }: GradedMove): string {
  const move = { number, colour: outcome.mover, move: briefly(outcome.built) };
  return t('review.move', { ...move, grade: judgement?.grade ?? 'none', loss: judgement ? lossOf(judgement) : '' });
}

function costOf({ controller: { core, table } }: Review, { loss, proven }: Judgement) {
  return { loss, proven, scoring: sure(core.bridge.readRules(table.position.key.rules)).values.scoring };
}

const nameOfBest = ({ built, turn }: Outcome, { best }: Judgement) =>
  namedApart([best, { ...built, move: turn }])[0] ?? '';

export function headlineOf({ move, view, round, rounds, lines }: Review): string {
  if (!move) return rounds.length > 1 ? t('review.round', { number: rounds.indexOf(round) + 1 }) : t('study.theStart');
  const { number, step } = move;
  if (view.name === 'played') return `${number}. ${capitalised(briefly(step.outcome.built))}`;
  if (view.name !== 'line') return t('review.triesAgain', { number, colour: step.outcome.mover });
  const { built } = (lines?.[view.line][view.step] ?? step).outcome;
  return `${number + view.step}. ${capitalised(briefly(built))}`;
}

function onPlayed(review: Review, { step: { outcome }, judgement }: GradedMove): Sentence[] {
  if (!judgement) return [{ text: t(review.survey.status === 'running' ? 'review.onItsWay' : 'review.notAnalysed') }];
  const { grade, proven } = judgement;
  if (grade === 'best') return [{ text: t('review.best', { proven }), tone: 'good' }];
  const move = nameOfBest(outcome, judgement);
  if (!isError(judgement)) return [{ text: t('review.asGood', { proven, move }) }];
  const reason = review.lines?.comparison?.reason;
  const spared = outcome.turn.split('/')[1];
  return [
    { text: t('review.error', { grade, ...costOf(review, judgement) }), tone: 'bad' },
    ...(spared ? [{ text: t('review.spares', { squares: spared }) }] : []),
    ...(reason ? [{ text: reasonInWords(reason, { mover: outcome.mover, you: review.you }) }] : []),
    { text: t('review.betterIs', { move }), tone: 'good' },
  ];
}

function onLine(review: Review, move: GradedMove, line: LineName, step: number): Sentence[] {
  const { lines, suggested, controller, you } = review;
  const shown = lines?.[line][step];
  if (!lines || !shown) return [];
  const { comparison } = lines;
  const sides = { mover: move.step.outcome.mover, you };
  const texts: string[] = [];
  if (comparison?.shownBy === line && comparison.reason.step === step && (line === 'played' || step > 0)) {
    texts.push(reasonInWords(comparison.reason, sides));
  } else if (line === 'better' && suggested) {
    const { merits = [] } =
      controller.core.bridge.explainSuggestion(suggested.position.key, suggested.candidate).value ?? {};
    texts.push(...merits.map((merit) => reasonInWords(merit, sides)));
  } else {
    texts.push(effectOf(shown.outcome) ?? '');
  }
  if (!shown.after.toMove) {
    const leader = leaderOf(shown.after.score);
    texts.push(leader ? t('review.lineWon', leader) : t('review.lineDrawn'));
  }
  const sentences: Sentence[] = texts.filter(Boolean).map((text) => ({ text }));
  if (!comparison || comparison.won.length + comparison.lost.length === 0) return sentences;
  const [won, lost] = line === 'played' ? [comparison.won, comparison.lost] : [comparison.lost, comparison.won];
  const stakes = { colour: sides.mover, won: won.length, lost: lost.length };
  return [...sentences, { text: t('review.stakes', stakes), tone: 'soft' }];
}

function onTried(review: Review, move: GradedMove, judgement: Judgement): Sentence {
  if (!isError(judgement)) return { text: t('review.found', { best: judgement.grade === 'best' }), tone: 'good' };
  const improved = move.judgement !== undefined && move.judgement.loss - judgement.loss >= 1;
  return { text: t('review.notYet', { improved, ...costOf(review, judgement) }), tone: 'bad' };
}

export function remarksOf(review: Review): Sentence[] {
  const { move, view, controller, you } = review;
  if (!move) return [{ text: t('review.intro') }];
  switch (view.name) {
    case 'played':
      return onPlayed(review, move);
    case 'line':
      return onLine(review, move, view.line, view.step);
    case 'trying':
      return [handAdvice(controller) ?? { text: t('review.find') }];
    case 'judging':
      return [{ text: t('review.weighing') }];
    case 'tried': {
      const reason = view.reason && reasonInWords(view.reason, { mover: move.step.outcome.mover, you });
      return [onTried(review, move, view.judgement), ...(reason ? [{ text: reason }] : [])];
    }
    case 'failed':
      return [{ text: t('review.notWeighed'), tone: 'bad' }];
  }
}
