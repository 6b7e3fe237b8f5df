import type { Scene } from '../../../board/scene';
import type { Core } from '../../../core/core';
import { COLOURS } from '../../../core/types';
import { t } from '../../../lib/messages/messages.svelte';
import { cellsOf, extentOf, nameSquares, type Cell } from '../../../lib/cells';
import { stepFrom } from '../../../core/step';
import { leakMarks } from '../judge';
import { startOf, type Step } from '../lesson';
import type { Plate, Topic } from './topics';

export interface Picture {
  scene: Scene;
  /** The part of the scene that is shown, in words. */
  description: string;
}

export function pictureOf(core: Core, { lesson, crop }: Topic, { step: index = 0, move, marks }: Plate): Picture {
  const step = lesson.steps[index] as Step;
  const start = startOf(core, step);
  const played = move ? stepFrom(core, start, move) : null;
  const { pieces, territory } = played?.after ?? start;
  const { left, top, width, height } = extentOf(cellsOf(crop));
  const inView = ({ x, y }: Cell) => x >= left && x < left + width && y >= top && y < top + height;
  const shown = pieces.filter(({ cells }) => cells.some(inView));
  const scene: Scene = {
    pieces: shown,
    territory,
    lastBuilt: played?.outcome.built,
    suggestion: marks === 'solution' ? cellsOf(step.solution) : undefined,
    explanation: marks === 'leak' ? leakMarks(core, step, start) : undefined,
  };

  const sentences = [
    ...shown.map((piece) => t('rulebook.pieceOn', { piece, squares: piece.move })),
    ...COLOURS.filter((colour) => territory[colour].length > 0).map((colour) =>
      t('rulebook.territory', { colour, count: territory[colour].length }),
    ),
    ...(scene.suggestion ? [t('learn.outline', { squares: nameSquares(scene.suggestion) })] : []),
  ];
  return { scene, description: sentences.join(' ') };
}
