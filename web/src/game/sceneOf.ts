import type { Scene } from '../board/scene';
import type { Analysis, Position } from '../core/types';
import { covers } from '../grid/cells';
import type { Controller } from './controller.svelte';

/** Below this, a square is anyone's. */
const LEAST_CERTAINTY = 0.15;

function forecastOf({ ownership }: Analysis, { pieces, territory }: Position): Scene['forecast'] {
  const decided = [...pieces.flatMap(({ cells }) => cells), ...territory.dark, ...territory.light];
  return ownership
    .filter(({ cell, towardsDark }) => Math.abs(towardsDark) >= LEAST_CERTAINTY && !covers(decided, cell))
    .map(({ cell, towardsDark }) => ({
      cell,
      side: towardsDark > 0 ? 'dark' : 'light',
      certainty: Math.abs(towardsDark),
    }));
}

function ghostOf({ game, hand }: Controller): Partial<Scene> {
  const { kind, cells, preview } = hand;
  if (!kind || !cells || !game.person) return {};
  const outcome = preview?.value;
  const ghost = { kind, cells, owner: kind === 'cathedral' ? 'neutral' : game.person, legal: !!outcome } as const;
  if (!outcome || !game.saved.previews) return { ghost };
  const underCaptives = outcome.captured.flatMap((piece) => piece.cells);
  const claimed = outcome.gained.filter((cell) => !covers(underCaptives, cell));
  return { ghost, claim: { side: outcome.mover, cells: claimed }, targets: outcome.captured };
}

export function sceneOf(controller: Controller, show: { ghost: boolean; cursor: boolean }): Scene {
  const { game, hand, hint } = controller;
  const { shown, declaration } = game;
  return {
    pieces: shown.pieces,
    territory: shown.territory,
    lastBuilt: (declaration?.outcome ?? game.match.turns.at(-1))?.built,
    shielded: shown.pieces.filter(({ cells }) => cells.some((cell) => covers(shown.spared, cell))),
    leaving: game.justCaptured,
    targets: game.saved.previews ? declaration?.untaken : undefined,
    suggestion: (hint.step ?? hint.shown)?.cells,
    forecast: hint.analysis ? forecastOf(hint.analysis, shown) : undefined,
    cursor: show.cursor && declaration ? hand.cursor : undefined,
    ...(show.ghost ? ghostOf(controller) : {}),
  };
}
