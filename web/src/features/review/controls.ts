/** A review's buttons and keys. */
import { t } from '../../lib/messages/messages.svelte';
import { buildAction, turnAction, type Action } from '../../table/actions';
import type { Binding } from '../../table/input/keyboard';
import { isError } from './grades';
import type { Review } from './review.svelte';

export function reviewActions(review: Review): Action[] {
  const { view, move, controller } = review;
  const steps: Action[] = [
    { label: t('common.back'), icon: 'back', enabled: review.canStep(-1), run: () => review.step(-1) },
    { label: t('study.next'), icon: 'next', enabled: review.canStep(1), run: () => review.step(1) },
  ];
  const leave: Action = { label: t('review.title'), icon: 'graph', thenBoard: true, run: () => review.goTo(review.at) };
  const again: Action = {
    label: t('review.tryAgain'),
    icon: 'retry',
    enabled: !!move,
    thenBoard: true,
    run: () => review.tryAgain(),
  };
  const show: Action = {
    label: t('review.show'),
    icon: 'eye',
    enabled: !!move?.judgement && move.judgement.grade !== 'best',
    run: () => review.showReason(),
  };
  const best: Action = { ...show, label: t('review.showBest'), icon: 'hint', run: () => review.showLine('better') };
  const onward: Action = {
    label: t('review.nextMistake'),
    icon: 'forward',
    enabled: !!review.nextMistake,
    primary: true,
    run: () => review.goToNextMistake(),
  };

  if (view.name === 'played') return [...steps, show, again, onward];
  if (view.name === 'trying') return [leave, best, turnAction(controller), buildAction(controller)];
  if (view.name === 'line') {
    const run = () => review.showLine(view.line, Infinity);
    return [
      ...steps,
      { label: t('study.end'), icon: 'last', enabled: review.canStep(1), run },
      again,
      { ...leave, primary: true },
    ];
  }
  if (view.name === 'tried' && !isError(view.judgement)) return [leave, best, again, { ...onward, thenBoard: true }];
  return [leave, best, { ...again, primary: true }];
}

export function reviewBindings(review: Review): Binding[] {
  const { view, controller } = review;
  // While "Why?" is open or a move is being tried, the arrows are needed on the board.
  const browsing = (view.name === 'played' || view.name === 'line') && !controller.why.isOpen;
  return [
    {
      keys: browsing ? ['arrowleft', 'arrowright'] : [],
      label: t('review.keys.arrows'),
      does: t('review.keys.step'),
      run: ({ key }) => review.step(key.toLowerCase() === 'arrowright' ? 1 : -1),
    },
    { keys: ['m'], label: 'M', does: t('review.keys.mistake'), run: () => review.goToNextMistake() },
    { keys: ['t'], label: 'T', does: t('review.keys.again'), run: () => review.tryAgain() },
    { keys: ['p'], label: 'P', does: t('review.keys.played'), run: () => review.showLine('played', 1) },
    { keys: ['h'], label: 'H', does: t('review.keys.better'), run: () => review.showLine('better') },
    {
      keys: browsing && view.name === 'line' ? ['escape'] : [],
      label: t('review.keys.escape'),
      does: t('review.keys.leave'),
      run: () => review.goTo(review.at),
    },
  ];
}
