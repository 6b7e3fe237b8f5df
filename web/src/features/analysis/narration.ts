/** An analysis in words. */
import { t } from '../../lib/messages/messages.svelte';
import { handAdvice, type Remark } from '../../table/advice';
import { effectOf } from '../../table/study/narration';
import type { Study } from './study.svelte';

export function adviceOf({ controller, table, hasNext, canRestore }: Study, forecast: boolean): Remark {
  const onHand = handAdvice(controller);
  if (onHand) return onHand;
  if (canRestore) return { text: t('analysis.removed') };
  const last = table.turns.at(-1);
  const effect = last && effectOf(last);
  if (effect) return { text: effect };
  if (!table.mover) return { text: '' };
  if (forecast && last) return { text: t('analysis.forecast') };
  return { text: t(hasNext ? 'analysis.stepOn' : 'analysis.buildEither') };
}
