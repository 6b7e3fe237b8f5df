/** What a review draws on the board. Blue is always the better move or line, and red the mistake. */
import type { Scene } from '../../board/scene';
import { reasonMarks } from '../../table/why/reasons';
import { isError } from './grades';
import type { Review } from './review.svelte';

export function marksOf({ view, move, lines, suggested, controller }: Review): Partial<Scene> {
  if (!move) return { cursor: undefined };
  const { mover, built } = move.step.outcome;
  const { shown, turns } = controller.table;
  if (view.name === 'tried' && view.reason)
    return { ...reasonMarks(view.reason, mover, shown), mistake: turns.at(-1)?.built.cells };
  if (view.name !== 'played' && view.name !== 'line') return {};

  const comparison = lines?.comparison;
  const moves = { suggestion: suggested?.candidate.cells, mistake: isError(move.judgement) ? built.cells : undefined };
  if (view.name !== 'line') {
    const facts = comparison && reasonMarks(comparison.reason, mover, shown);
    // The better move has its outline, and a second building beside the played one would look built.
    return { ...facts, ...(comparison?.shownBy === 'better' && { ghost: undefined }), ...moves, cursor: undefined };
  }
  const won = comparison?.[view.line === 'played' ? 'won' : 'lost'] ?? [];
  const lost = comparison?.[view.line === 'played' ? 'lost' : 'won'] ?? [];
  return { ...(view.step === 0 && moves), stakes: { won, lost }, cursor: undefined };
}
