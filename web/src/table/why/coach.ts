import { sure } from '../../core/core';
import type { Threat } from '../../core/types';
import type { Controller } from '../controller.svelte';

/** What one building could capture: now, or once the held piece is built where it lies. */
export function threatsOf({ table, hand, core }: Controller): Threat[] {
  if (table.declaration) return [];
  const outcome = hand.preview?.value;
  const { key } = outcome ? sure(core.bridge.positionAfter(table.position.key, outcome.turn)) : table.position;
  return sure(core.bridge.threatened(key));
}
