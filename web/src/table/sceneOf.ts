import type { Scene } from '../board/scene';
import type { Analysis, Position } from '../core/types';
import { covers } from '../lib/cells';
import { threatsOf } from './why/coach';
import type { Controller } from './controller.svelte';

/** Below this, a square is anyone's. */
const MIN_CERTAINTY = 0.15;

export function forecastOf({ ownership }: Analysis, { pieces, territory }: Position): Scene['forecast'] {
  const decided = [...pieces.flatMap(({ cells }) => cells), ...territory.dark, ...territory.light];
  return ownership
    .filter(({ cell, towardsDark }) => Math.abs(towardsDark) >= MIN_CERTAINTY && !covers(decided, cell))
    .map(({ cell, towardsDark }) => ({
      cell,
      side: towardsDark > 0 ? 'dark' : 'light',
      certainty: Math.abs(towardsDark),
    }));
}

function ghostOf({ table, hand }: Controller): Partial<Scene> {
  const { kind, cells, preview } = hand;
  if (!kind || !cells || !table.person) return {};
  const outcome = preview?.value;
  const ghost = { kind, cells, owner: kind === 'cathedral' ? 'neutral' : table.person, legal: !!outcome } as const;
  if (!outcome || !table.previews) return { ghost };
  const underCaptives = outcome.captured.flatMap((piece) => piece.cells);
  const claimed = outcome.gained.filter((cell) => !covers(underCaptives, cell));
  return { ghost, claim: { side: outcome.mover, cells: claimed }, targets: outcome.captured };
}

export function sceneOf(controller: Controller, show: { ghost: boolean; cursor: boolean; coach: boolean }): Scene {
  const { table, hand, why } = controller;
  const { shown, declaration } = table;
  return {
    pieces: shown.pieces,
    territory: shown.territory,
    lastBuilt: (declaration?.outcome ?? table.turns.at(-1))?.built,
    shielded: shown.pieces.filter(({ cells }) => cells.some((cell) => covers(shown.spared, cell))),
    leaving: table.justCaptured,
    targets: table.previews ? declaration?.untaken : undefined,
    endangered: show.coach ? threatsOf(controller).map(({ piece }) => piece) : undefined,
    explanation: why.answer ?? undefined,
    cursor: show.cursor && !hand.kind ? hand.cursor : (why.square ?? undefined),
    ...why.marks,
    ...(show.ghost ? ghostOf(controller) : {}),
  };
}
