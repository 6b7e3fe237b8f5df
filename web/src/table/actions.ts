import type { IconName } from '../lib/widgets/Icon.svelte';
import { t } from '../lib/messages/messages.svelte';
import type { Controller } from './controller.svelte';

/** One of the buttons beside the board. */
export interface Action {
  label: string;
  icon: IconName;
  run: () => unknown;
  /** True if left out. */
  enabled?: boolean;
  pressed?: boolean;
  /** The one that moves things on. It is wider, and gold. */
  primary?: boolean;
  /** The next step is on the board, so the focus goes there. */
  thenBoard?: boolean;
}

export const turnAction = (controller: Controller): Action => ({
  label: t('table.turn'),
  icon: 'turn',
  enabled: controller.hand.kind !== null,
  run: () => controller.turn(1),
});

/** Builds the held piece, or ends a declaration. */
export function buildAction(controller: Controller): Action {
  const { table, hand } = controller;
  const main = { icon: 'check', primary: true, thenBoard: true } as const;
  if (table.declaration) return { ...main, label: t('table.endTurn'), run: () => table.endTurn() };
  return { ...main, label: t('table.build'), enabled: !!hand.preview?.value, run: () => controller.confirm() };
}
