/** The buttons and the keys of a puzzle, be it mined or the player's own blunder. */
import { t } from '../../lib/messages/messages.svelte';
import { linkTo, router } from '../../lib/router/router.svelte';
import { VERSION } from '../../model/links/parameters';
import { buildAction, turnAction, type Action } from '../../table/actions';
import type { Binding } from '../../table/input/keyboard';
import type { Attempt } from './attempt.svelte';
import type { Correction } from './correction.svelte';

type Go = Attempt | Correction;

function analyse({ start, controller }: Go): void {
  const moves = controller.table.turns.map(({ turn }) => turn).join(' ');
  router.go(linkTo('analysis', { v: VERSION, rules: start.key.rules, from: start.key.text, moves }));
}

export function actionsOf(go: Go, goOn: () => void): Action[] {
  const { controller, phase } = go;
  const retry = { icon: 'retry', thenBoard: true, run: () => go.retry() } as const;
  if (go.isOver) {
    return [
      { ...retry, label: t('puzzle.playAgain') },
      { label: t('common.analyse'), icon: 'search', run: () => analyse(go) },
      { label: t('puzzle.next'), icon: 'next', primary: true, run: goOn },
    ];
  }
  const help = { enabled: go.takesHelp, thenBoard: true };
  return [
    { label: t('puzzle.skip'), icon: 'forward', run: goOn },
    { ...help, label: t('puzzle.solution'), icon: 'eye', run: () => go.showSolution() },
    { ...help, label: t('common.hint'), icon: 'hint', run: () => go.hint() },
    turnAction(controller),
    phase === 'wrong' || phase === 'failed'
      ? { ...retry, label: t('common.tryAgain'), primary: true }
      : buildAction(controller),
  ];
}

export const bindingsOf = (go: Go, goOn: () => void): Binding[] => [
  { keys: ['h'], label: 'H', does: t('puzzle.hintKey'), run: () => go.hint() },
  { keys: ['u'], label: 'U', does: t('common.tryAgain'), run: () => go.retry() },
  { keys: ['v'], label: 'V', does: t('puzzle.solutionKey'), run: () => go.showSolution() },
  { keys: ['p'], label: 'P', does: t('puzzle.nextKey'), run: goOn },
];
