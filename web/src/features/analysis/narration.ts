/** An analysis in words. */
import { pieceNames } from '../../core/rulings';
import { capitalised, counted } from '../../lib/words';
import { handAdvice, type Remark } from '../../table/advice';
import type { Study } from './study.svelte';

export function adviceOf({ controller, table, hasNext, canRestore }: Study, touch: boolean, forecast: boolean): Remark {
  const onHand = handAdvice(controller, touch);
  if (onHand) return onHand;
  if (canRestore) return { text: 'Removed. Undo is under More.' };
  const last = table.turns.at(-1);
  if (last?.gained.length) {
    const captives = pieceNames(last.captured);
    const claim = `claimed ${counted(last.gained.length, 'square')}`;
    return { text: `${capitalised(last.mover)} ${captives ? `captured ${captives} and ` : ''}${claim}.` };
  }
  if (last?.skipped) return { text: `${capitalised(last.skipped)} has no move.` };
  if (!table.mover) return { text: '' };
  if (forecast && last) return { text: 'Marks show likely owners.' };
  return { text: hasNext ? 'Step on, or try another move.' : 'Build for either side in turn.' };
}
